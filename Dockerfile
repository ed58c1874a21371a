# The compiler runs on the builder's own processor, and cross-compiles for any other.
FROM --platform=$BUILDPLATFORM docker.io/library/debian:12-slim AS build
WORKDIR /src
COPY tools/packages.sh tools/
RUN ["bash", "-ec", ". tools/packages.sh; need ${build_packages[@]} ${release_packages[@]}"]
COPY . .
ARG TARGETARCH
RUN archive=$(./dev release "$TARGETARCH") \
    && mkdir -p /out/programs /out/data \
    && tar -xzf "$archive" -C /out/programs --strip-components=1

FROM docker.io/library/debian:12-slim
COPY --from=build /out/programs /usr/local
COPY --from=build /etc/ssl/certs/ca-certificates.crt /usr/lib/ssl/cert.pem
COPY --from=build --chown=10001:10001 /out/data /data
COPY --chmod=755 packaging/healthcheck /usr/local/bin/ladders-healthcheck
# The terminal client keeps its seats under HOME.
ENV LADDERS_HOST=0.0.0.0 LADDERS_PORT=8080 LADDERS_DATA=/data HOME=/data LANG=C.UTF-8
USER 10001:10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s CMD ["ladders-healthcheck"]
ENTRYPOINT ["ladders-server"]
