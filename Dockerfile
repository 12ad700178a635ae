# docker build -t crestline .
# docker run -p 8080:8080 -e CRESTLINE_API_KEY crestline

# This stage has the compiler that the addon needs.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp
WORKDIR /app
RUN npm install --ignore-scripts /tmp/crestline-*.tgz bullmq@6 ioredis@6

FROM node:22-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
ENV NODE_ENV=production PATH=/app/node_modules/.bin:$PATH
USER node
WORKDIR /home/node
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8080/healthz').then((r) => process.exit(+!r.ok))"]
ENTRYPOINT ["crestline"]
CMD ["serve", "--host", "0.0.0.0"]
