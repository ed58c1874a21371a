#include "core/game/fair_dice.hpp"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <boost/algorithm/hex.hpp>
#include <boost/endian/conversion.hpp>
#include <iterator>
#include <memory>

#include "core/invariant.hpp"

namespace ladders {
namespace {

using Hmac = std::unique_ptr<EVP_MAC_CTX, decltype(&EVP_MAC_CTX_free)>;

Hmac new_hmac() {
  const std::unique_ptr<EVP_MAC, decltype(&EVP_MAC_free)> algorithm(
      EVP_MAC_fetch(nullptr, "HMAC", nullptr), EVP_MAC_free);
  invariant(algorithm != nullptr, "OpenSSL has HMAC");
  Hmac hmac(EVP_MAC_CTX_new(algorithm.get()), EVP_MAC_CTX_free);
  std::string name = "SHA256";
  const std::array parameters{OSSL_PARAM_construct_utf8_string("digest", name.data(), 0),
                              OSSL_PARAM_construct_end()};
  invariant(hmac && EVP_MAC_CTX_set_params(hmac.get(), parameters.data()) == 1,
            "OpenSSL has SHA-256");
  return hmac;
}

const unsigned char* data(std::string_view bytes) {
  // To OpenSSL a null key means the one used last.
  return reinterpret_cast<const unsigned char*>(bytes.empty() ? "" : bytes.data());
}

}  // namespace

std::string sha256(std::string_view bytes) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  SHA256(data(bytes), bytes.size(), reinterpret_cast<unsigned char*>(digest.data()));
  return digest;
}

std::string hex(std::string_view bytes) {
  std::string digits;
  boost::algorithm::hex_lower(bytes, std::back_inserter(digits));
  return digits;
}

std::string game_id(std::string_view commitment) { return hex(commitment.substr(0, 16)); }

bool is_game_id(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdefABCDEF") == text.npos;
}

int draw(std::string_view secret, std::string_view stirs, std::uint32_t k, int outcomes) {
  invariant(outcomes > 0, "a draw has an outcome");
  // Kept from call to call, because setting one up costs more than the draw.
  thread_local const Hmac hmac = new_hmac();
  std::array<unsigned char, 4> counter{};
  boost::endian::store_big_u32(counter.data(), k);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> mac{};
  std::size_t length = 0;
  invariant(EVP_MAC_init(hmac.get(), data(secret), secret.size(), nullptr) == 1 &&
                EVP_MAC_update(hmac.get(), data(stirs), stirs.size()) == 1 &&
                EVP_MAC_update(hmac.get(), counter.data(), counter.size()) == 1 &&
                EVP_MAC_final(hmac.get(), mac.data(), &length, mac.size()) == 1,
            "OpenSSL can compute an HMAC");
  const std::uint64_t x = boost::endian::load_big_u64(mac.data());
  return 1 + static_cast<int>(x % static_cast<std::uint64_t>(outcomes));
}

}  // namespace ladders
