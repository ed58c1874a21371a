// The client's modules, bundled for Node.
import { importSource } from "../../client-web/test/source.js";

const modules = [
  "apply",
  "client",
  "code",
  "create-group",
  "dice/notes",
  "dice/verdict",
  "group-client",
  "proto",
];

export const source = await importSource(
  "@bufbuild/protobuf",
  ...modules.map((name) => `@ladders/client/${name}`),
);
