"""The page's files: their encodings and their tags."""

import gzip
import re

from harness.sockets import dial, exchange

GZIP = {"Accept-Encoding": "gzip"}


def test_the_page_and_all_that_it_links_are_served(server):
    page = server.get("/")
    assert page.status == 200 and page.headers.get_content_type() == "text/html"
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    for path in ["/r/KQZM7P", "/r/kqzm7p?from=chat", "/g/" + "0" * 32, "/editor", "/?a=b"]:
        assert server.get(path).body == page.body, path
    assets = re.findall(r'(?:src|href)="\.(/[^"]+)"', page.body.decode())
    assert assets
    for path in assets:
        plain, packed = server.get(path), server.get(path, GZIP)
        assert plain.status == packed.status == 200 and "Content-Encoding" not in plain.headers
        unpack = gzip.decompress if packed.headers["Content-Encoding"] == "gzip" else bytes
        assert unpack(packed.body) == plain.body
        assert server.get(path, {"If-None-Match": plain.headers["ETag"]}).status == 304


def test_gzip_is_sent_only_to_those_who_prefer_it(server):
    def encoding(accepted):
        return server.get("/", {"Accept-Encoding": accepted}).headers["Content-Encoding"]

    for accepted in [
        "gzip", "GZip", "x-gzip", "*", "gzip, deflate, br", "br;q=0, gzip", "gzip ; Q=0.001",
        "*;q=0, gzip", "identity;q=0, *", "identity;q=0.5,gzip;q=0.5", ",, gzip ,",
    ]:
        assert encoding(accepted) == "gzip", accepted
    for accepted in [
        "", "identity", "br", "notgzip", "gzip;q=0", "gzip; q=0.000", "*;q=0", "gzip;q=0, *",
        "*, gzip;q=0", "gzip;q=0.5, identity", "gzip;q=0.5, *", "gzip;q=", "gzip;q=much", ";",
    ]:
        assert encoding(accepted) is None, accepted


def test_each_encoding_has_a_tag_of_its_own(server):
    plain, packed = (server.get("/", headers).headers["ETag"] for headers in ({}, GZIP))
    for headers, own, other in [({}, plain, packed), (GZIP, packed, plain)]:
        for tags in [own, f"W/{own}", f'"a", {other},W/{own} , "b"', "*"]:
            response = server.get("/", {**headers, "If-None-Match": tags})
            assert (response.status, response.headers["ETag"]) == (304, own), tags
            assert response.headers["Vary"] == "Accept-Encoding"
        for tags in [other, f"W/{other}", f"x{own}", own.strip('"'), '"a,*,b"', "W/"]:
            assert server.get("/", {**headers, "If-None-Match": tags}).status == 200, tags
    assert server.get("/assets/none.js", {"If-None-Match": "*"}).status == 404


def test_a_list_may_come_in_several_lines(server):
    tag = server.get("/", GZIP).headers["ETag"]
    request = (
        "GET / HTTP/1.1\r\nAccept-Encoding: br\r\nAccept-Encoding: gzip\r\n"
        f'If-None-Match: "a"\r\nIf-None-Match: {tag}\r\n\r\n'
    )
    with dial(server) as connection:
        assert exchange(connection, request.encode()).status == 304
