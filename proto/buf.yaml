version: v2
lint:
  use: [STANDARD, COMMENT_MESSAGE, COMMENT_FIELD, COMMENT_ENUM]
# released.binpb is the latest release's schema: buf build --exclude-source-info -o released.binpb
breaking:
  use: [FILE]
