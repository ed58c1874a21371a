// The types generated from proto/, under one name.
export * from "../gen/ladders/v1/api_pb";
export * from "../gen/ladders/v1/board_pb";
export * from "../gen/ladders/v1/game_pb";
export * from "../gen/ladders/v1/group_pb";
export * from "../gen/ladders/v1/questions_pb";
export * from "../gen/ladders/v1/room_pb";
export * from "../gen/ladders/v1/wire_pb";
