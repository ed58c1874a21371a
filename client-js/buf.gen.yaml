version: v2
clean: true
inputs:
  - directory: ../proto
    exclude_paths: [../proto/ladders/v1/journal.proto]
plugins:
  - local: protoc-gen-es
    out: gen
    opt: [target=ts, import_extension=js]
