// Leaves out what the page does not use of protobuf: the descriptors of descriptors, the registry
// that reads them, and the JSON of well-known types and extensions.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe } from "./descriptors.js";
import { here, run, scriptFrom } from "./esbuild.js";

/**
 * @typedef {import("@bufbuild/protobuf").DescEnum} DescEnum
 * @typedef {import("@bufbuild/protobuf").DescField} DescField
 * @typedef {import("@bufbuild/protobuf").DescMessage} DescMessage
 */

const GENERATED = `${here}../client-js/gen/ladders/v1/`;
const SCHEMA = /(export const (\w+)Schema\b.*)\s+(message|enum)Desc\(.*/g;

/** @type {Record<string, string[]>} For each file of the library, what is never true in the page. */
const NEVER = {
  "from-json.js": ["tryWktFromJson(msg, json, opts)", 'jsonKey.startsWith("[")'],
  "to-json.js": ["tryWktToJson(msg, opts)", "opts.registry"],
};

/** @returns {Promise<(DescMessage | DescEnum)[]>} The library's own descriptors. */
async function generatedTypes() {
  const files = readdirSync(GENERATED).map((file) => `export * from "./${file}";`);
  const exported = await run(await scriptFrom(files.join(""), GENERATED));
  return Object.values(exported).filter(({ kind }) => kind === "message" || kind === "enum");
}

/** @type {(type: DescMessage | DescEnum) => string} */
const nameOf = ({ typeName }) => typeName.replace("ladders.v1.", "");

/** @type {(field: DescField) => import("./descriptors.js").Field} */
function fieldRow(field) {
  const target = field.message ?? field.enum;
  const type = target ? nameOf(target) : Number(field.scalar);
  const { number, localName } = field;
  if (field.fieldKind === "list") return [number, localName, type, "list"];
  if (field.fieldKind === "map") return [number, localName, type, field.mapKey];
  if (field.oneof) return [number, localName, type, field.oneof.localName];
  return field.proto.proto3Optional
    ? [number, localName, type, "optional"]
    : [number, localName, type];
}

/** @type {(type: DescEnum) => import("./descriptors.js").Enum} */
function enumRow({ sharedPrefix = "", values }) {
  const numbers = values.map(({ name, number }) => [name.slice(sharedPrefix.length), number]);
  return [sharedPrefix.toUpperCase(), Object.fromEntries(numbers)];
}

/**
 * All that the library reads of a descriptor.
 * @type {(type: any) => unknown}
 */
function asRead({ typeName, file, open, values, members, fields }) {
  return {
    type: [typeName, file.edition, open],
    values: values?.map((/** @type {any} */ { name, number }) => [name, number]),
    members: members?.map((/** @type {any} */ { kind, localName }) => [kind, localName]),
    fields: fields?.map((/** @type {any} */ it) => [
      [it.number, it.name, it.localName, it.jsonName, it.oneof?.localName, it.presence],
      [it.fieldKind, it.listKind, it.mapKind, it.mapKey, it.packed],
      [it.scalar, it.message?.typeName, it.enum?.typeName],
      [Boolean(it.longAsString), Boolean(it.delimitedEncoding)],
    ]),
  };
}

/** A module with the schema's types. It throws if one would differ from the library's. */
async function typesModule() {
  const types = await generatedTypes();
  const messages = Object.fromEntries(
    types.flatMap((it) => (it.kind === "message" ? [[nameOf(it), it.fields.map(fieldRow)]] : [])),
  );
  const enums = Object.fromEntries(
    types.flatMap((it) => (it.kind === "enum" ? [[nameOf(it), enumRow(it)]] : [])),
  );
  const described = describe(messages, enums);
  for (const type of types) assert.deepEqual(asRead(described[nameOf(type)]), asRead(type));
  return `import { describe } from "./bundling/descriptors.js";
    const types = describe(${JSON.stringify(messages)}, ${JSON.stringify(enums)});
    export const typeNamed = (name) => types[name];`;
}

/** @type {(path: string) => string} */
function withoutDeadCode(path) {
  let code = readFileSync(path, "utf8");
  for (const condition of NEVER[basename(path)] ?? []) {
    const use = new RegExp(`(?<=if \\(| = )${condition.replace(/[()[.]/g, "\\$&")}(?=[); ])`);
    assert.match(code, use, `${path} no longer has ${condition}.`);
    code = code.replace(use, "undefined");
  }
  return code;
}

/** @type {import("esbuild").Plugin} */
export const smallProtobuf = {
  name: "small-protobuf",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^schema-types$/ }, ({ path }) => ({ namespace: "schema", path }));
    onLoad({ filter: /./, namespace: "schema" }, async () => ({
      contents: await typesModule(),
      resolveDir: here,
    }));
    onLoad({ filter: /ladders.v1.\w+_pb\.ts$/ }, ({ path }) => {
      const code = readFileSync(path, "utf8").replace(
        SCHEMA,
        (_, start, name) => `${start} typeNamed("${name.replaceAll("_", ".")}");`,
      );
      return { contents: `import { typeNamed } from "schema-types";${code}`, loader: "ts" };
    });
    onLoad({ filter: /protobuf.dist.esm.(from|to)-json\.js$/ }, ({ path }) => ({
      contents: withoutDeadCode(path),
    }));
  },
};
