#include "server/api/assets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "client-web/page.hpp"
#include "core/game/fair_dice.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr std::string_view page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; "
    "form-action 'none'; frame-ancestors {}";
// All of the page's other addresses are relative to this.
constexpr std::string_view base_tag = R"(<base href="/")";

// The page finds its own way from these.
bool shows_page(std::string_view path) {
  return path == "/" || path == "/editor" || path == "/w" || path.starts_with("/r/") ||
         path.starts_with("/w/") || path.starts_with("/g/");
}

// There is always at least one, which may be empty.
std::vector<std::string_view> parts_of(std::string_view list, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = 0; begin <= list.size();) {
    const std::size_t end = std::min(list.find(separator, begin), list.size());
    parts.push_back(trimmed(list.substr(begin, end - begin)));
    begin = end + 1;
  }
  return parts;
}

// Beast's ext_list will not do: it gives a bare last coding the weight of the one before.
bool prefers_gzip(std::string_view accept_encoding) {
  const std::string list = lower_case(accept_encoding);
  std::map<std::string_view, double> weights;
  for (const std::string_view item : parts_of(list, ',')) {
    const auto parts = parts_of(item, ';');
    const std::string_view q = parts.size() > 1 ? parts[1] : "q=1";
    // A weight that cannot be read stays at 0.
    double& weight = weights[parts[0] == "x-gzip" ? "gzip" : parts[0]];
    if (q.starts_with("q=")) std::from_chars(q.data() + 2, q.data() + q.size(), weight);
  }
  const auto weight_of = [&](std::string_view coding) {
    return weights[weights.contains(coding) ? coding : "*"];
  };
  return weight_of("gzip") > 0 && weight_of("gzip") >= weight_of("identity");
}

// A weak tag counts, since a proxy may have weakened ours (RFC 9110, section 13.1.2).
bool matches(std::string_view if_none_match, std::string_view etag) {
  const auto is_ours = [&](std::string_view tag) {
    return tag.substr(tag.starts_with("W/") ? 2 : 0) == etag;
  };
  return if_none_match == "*" || std::ranges::any_of(parts_of(if_none_match, ','), is_ours);
}

}  // namespace

Assets::Assets(const Site& site)
    : policy_(site.embedders.empty() ? fmt::format(page_policy, "'none'")
                                     : fmt::format(page_policy, fmt::join(site.embedders, " "))) {
  const std::string_view built = std::ranges::find(page_assets(), "/", &Asset::path)->plain.bytes;
  const std::size_t at = built.find(base_tag);
  if (site.prefix.empty() || at == std::string_view::npos) return;
  page_ = built;
  page_.replace(at, base_tag.size(), fmt::format(R"(<base href="{}/")", site.prefix));
  page_etag_ = fmt::format(R"("{}")", hex(sha256(page_)));
}

ApiResponse Assets::serve(const ApiRequest& request) const {
  const std::string_view path = shows_page(request.path) ? "/" : request.path;
  const auto assets = page_assets();
  const auto found = std::ranges::find(assets, path, &Asset::path);
  if (found == assets.end()) return no_such_path();
  const bool is_fixed = path.starts_with("/assets/");
  // It fits in one packet as it is, so it has no gzipped copy.
  const bool is_rewritten = path == "/" && !page_.empty();
  const bool gzip = !is_rewritten && prefers_gzip(request.accept_encoding);
  const Representation chosen = is_rewritten ? Representation{page_etag_, page_}
                                : gzip       ? found->gzipped
                                             : found->plain;
  ApiResponse response{.content_type = found->content_type};
  response.headers = {
      {"Cache-Control", is_fixed ? "public, max-age=31536000, immutable" : "no-cache"},
      {"Content-Security-Policy", policy_},
      {"Referrer-Policy", "no-referrer"},
      {"ETag", chosen.etag},
      {"Vary", "Accept-Encoding"},
  };
  if (matches(request.if_none_match, chosen.etag)) {
    response.status = 304;
    return response;
  }
  response.built_in = chosen.bytes;
  if (gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

}  // namespace ladders
