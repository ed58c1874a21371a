// Runs in the page, in place of protobuf's registry. It makes the descriptors of proto3 types from
// a table, with only what the library reads to create, encode and decode a message.

/**
 * A type is a scalar's number or another type's name. `shape` is "list", "optional", the scalar
 * type of a map's keys, or the name of a oneof.
 * @typedef {[number: number, name: string, type: number | string, shape?: number | string]} Field
 * @typedef {[prefix: string, numbers: Record<string, number>]} Enum
 */

const PROTO3 = 999;
const [EXPLICIT, IMPLICIT] = [1, 2];
const [STRING, BYTES] = [9, 12];

/** @type {(kind: string, name: string, rest: object) => any} */
const named = (kind, name, rest) => ({ kind, name, toString: () => `${kind} ${name}`, ...rest });

/** @type {(name: string) => string} */
const snakeCase = (name) => name.replace(/[A-Z]/g, "_$&").toLowerCase();

/** @type {(parent: any, field: Field, types: Record<string, any>) => void} */
function addField(parent, [number, localName, type, shape], types) {
  const target = types[type];
  const kind = target?.kind ?? "scalar";
  const field = named("field", snakeCase(localName), {
    parent,
    number,
    localName,
    jsonName: localName,
    fieldKind: kind,
    [kind]: target ?? type,
    presence: shape || kind === "message" ? EXPLICIT : IMPLICIT,
    getDefaultValue: () => undefined,
  });
  parent.fields.push(field);
  parent.field[localName] = field;
  if (shape === "list") {
    const packed = kind !== "message" && type !== STRING && type !== BYTES;
    Object.assign(field, { fieldKind: "list", listKind: kind, packed, presence: IMPLICIT });
  } else if (typeof shape === "number") {
    Object.assign(field, { fieldKind: "map", mapKind: kind, mapKey: shape, presence: IMPLICIT });
  } else if (shape && shape !== "optional") {
    if (parent.oneofs.at(-1)?.localName !== shape) {
      parent.oneofs.push(
        named("oneof", snakeCase(shape), { parent, localName: shape, fields: [] }),
      );
    }
    field.oneof = parent.oneofs.at(-1);
    field.oneof.fields.push(field);
  }
  const member = field.oneof ?? field;
  if (!parent.members.includes(member)) parent.members.push(member);
}

/** @type {(messages: Record<string, Field[]>, enums: Record<string, Enum>) => Record<string, any>} */
export function describe(messages, enums) {
  /** @type {Record<string, any>} */
  const types = {};
  /** @type {(kind: string, name: string, rest: object) => void} */
  const add = (kind, name, rest) => {
    const typeName = `ladders.v1.${name}`;
    types[name] = named(kind, name, { typeName, file: { edition: PROTO3 }, ...rest });
  };
  for (const [name, [prefix, numbers]] of Object.entries(enums)) {
    const values = Object.entries(numbers).map(([end, number]) => ({ name: prefix + end, number }));
    const value = Object.fromEntries(values.map((each) => [each.number, each]));
    add("enum", name, { open: true, values, value });
  }
  for (const name in messages) {
    add("message", name, { fields: [], field: {}, oneofs: [], members: [] });
  }
  for (const [name, fields] of Object.entries(messages)) {
    for (const field of fields) addField(types[name], field, types);
  }
  return types;
}
