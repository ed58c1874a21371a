// The one table of request kinds. The room and the hub read it in place of lists of their own, and
// the compiler names it when the schema gains a request.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/invariant.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

struct RequestTraits {
  // The room that it is for.
  enum class Target : std::uint8_t { current_room, new_room, quick_match, named_room };
  // Who may send it.
  enum class Sender : std::uint8_t { anyone, member, host };
  // What the hub does once the room has granted it.
  enum class Completion : std::uint8_t { acknowledge, welcome, leave, emote, answers };
  // The rate limit that it draws on, beside the one on all requests. A roll, a choice or an answer
  // is free unless refused.
  enum class Cost : std::uint8_t { request, roll, code, room, game, emote };

  // What a group does with it. A visit is to come, look or go, and an order changes the group.
  enum class InGroup : std::uint8_t { refused, visit, order, for_table };

  Target target = Target::current_room;
  Sender sender = Sender::member;
  Completion completion = Completion::acknowledge;
  Cost cost = Cost::request;
  InGroup in_group = InGroup::refused;
  // It only looks at what is stored, so it is served in an outage too.
  bool read_only = false;

  bool can_make_room() const { return target == Target::new_room || target == Target::quick_match; }
  // If its room turns out to be full or gone, it goes on to another.
  bool takes_any_room() const { return target == Target::quick_match; }
};

constexpr RequestTraits traits_of(v1::ClientMessage::RequestCase kind) {
  using Kind = v1::ClientMessage;
  using enum RequestTraits::Target;
  using enum RequestTraits::Sender;
  using enum RequestTraits::InGroup;
  using Then = RequestTraits::Completion;
  using Cost = RequestTraits::Cost;
  constexpr bool read_only = true;

  switch (kind) {
    case Kind::kCreate: return {new_room, anyone, Then::welcome, Cost::room};
    case Kind::kCreateGroup: return {new_room, anyone, Then::welcome, Cost::room, order};
    case Kind::kQuick: return {quick_match, anyone, Then::welcome, Cost::room};
    case Kind::kJoin: return {named_room, anyone, Then::welcome, Cost::code, visit};
    case Kind::kWatch: return {named_room, anyone, Then::welcome, Cost::code, visit, read_only};
    case Kind::kResume: return {named_room, anyone, Then::welcome, Cost::request, visit};
    case Kind::kSync: return {current_room, anyone, Then::welcome, Cost::request, visit, read_only};

    case Kind::kRoll:
    case Kind::kChoose:
    case Kind::kAnswer: return {.cost = Cost::roll};
    case Kind::kListAnswers: return {.completion = Then::answers, .in_group = for_table};
    case Kind::kRestart: return {.cost = Cost::game, .in_group = order};
    case Kind::kEmote: return {.completion = Then::emote, .cost = Cost::emote};
    case Kind::kLeave: return {.completion = Then::leave, .in_group = visit};
    case Kind::kSit:
    case Kind::kDress:
    case Kind::kStir: return {.sender = member};

    case Kind::kAddBot: return {.sender = host};
    case Kind::kStart:
    case Kind::kPause:
    case Kind::kConfigure:
    case Kind::kAdmit:
    case Kind::kEndRound:
    case Kind::kEndGroup: return {.sender = host, .in_group = order};
    case Kind::kRemove:
    case Kind::kReadmit:
    case Kind::kRename:
    case Kind::kResetName: return {.sender = host, .in_group = for_table};

    case Kind::REQUEST_NOT_SET: break;
  }
  return {};
}

inline RequestTraits traits_of(const v1::ClientMessage& request) {
  return traits_of(request.request_case());
}

// The fields that several kinds of request share.

inline const std::string& typed_code(const v1::ClientMessage& request) {
  if (request.has_join()) return request.join().code();
  if (request.has_watch()) return request.watch().code();
  invariant(request.has_resume(), "a request for a named room has a code");
  return request.resume().code();
}

// Null unless the client has brought one.
inline const std::string* own_token(const v1::ClientMessage& request) {
  if (request.has_resume()) return &request.resume().token();
  return request.join().token().empty() ? nullptr : &request.join().token();
}

inline bool brings_deck(const v1::ClientMessage& request) {
  return request.create().has_questions() || request.create_group().has_questions() ||
         request.configure().has_questions();
}

inline bool wants_recent(const v1::ClientMessage& request) {
  return request.join().with_recent() || request.watch().with_recent() ||
         request.resume().with_recent() || request.sync().with_recent();
}

// Any other request than one to enter a room is left as it is.
inline void ask_for_odds(v1::ClientMessage& request) {
  if (request.has_create()) request.mutable_create()->set_with_odds(true);
  if (request.has_join()) request.mutable_join()->set_with_odds(true);
  if (request.has_quick()) request.mutable_quick()->set_with_odds(true);
  if (request.has_watch()) request.mutable_watch()->set_with_odds(true);
  if (request.has_resume()) request.mutable_resume()->set_with_odds(true);
}

// Likewise. Watching needs none.
inline void declare_revision(v1::ClientMessage& request, std::uint32_t revision) {
  if (request.has_create()) request.mutable_create()->set_revision(revision);
  if (request.has_create_group()) request.mutable_create_group()->set_revision(revision);
  if (request.has_join()) request.mutable_join()->set_revision(revision);
  if (request.has_quick()) request.mutable_quick()->set_revision(revision);
  if (request.has_resume()) request.mutable_resume()->set_revision(revision);
}

// Nothing for a request that leaves the connection's odds as they are.
inline std::optional<bool> wants_odds(const v1::ClientMessage& request) {
  if (request.has_sync() && !request.sync().has_with_odds()) return std::nullopt;
  return request.create().with_odds() || request.join().with_odds() ||
         request.quick().with_odds() || request.watch().with_odds() ||
         request.resume().with_odds() || request.sync().with_odds();
}

}  // namespace ladders
