// The types generated from proto/, under one name.
export * from "../gen/ladders/v1/api_pb.js";
export * from "../gen/ladders/v1/board_pb.js";
export * from "../gen/ladders/v1/game_pb.js";
export * from "../gen/ladders/v1/group_pb.js";
export * from "../gen/ladders/v1/questions_pb.js";
export * from "../gen/ladders/v1/room_pb.js";
export * from "../gen/ladders/v1/wire_pb.js";
