// The set-up in docs/hosting.md carries our messages, and nothing else.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { startRelay } from "./support/relay.js";
import { needs } from "./support/tools.js";

needs("nats-server");

const OUR_LARGEST = 256 * 1_024;

/** Runs in a page: subscribes to a topic, publishes there, and says what came of it. */
function echo([url, topic, bytes]) {
  const text = (words) => [0, words.length, ...new TextEncoder().encode(words)];
  const length = (count) => (count < 128 ? [count] : [128 + (count % 128), ...length(count >> 7)]);
  const packet = (kind, body) => new Uint8Array([kind, ...length(body.length)].concat(body));
  const socket = Object.assign(new WebSocket(url, "mqtt"), { binaryType: "arraybuffer" });
  socket.onopen = () => socket.send(packet(0x10, [...text("MQTT"), 4, 2, 0, 60, ...text("one")]));
  return new Promise((outcome) => {
    socket.onclose = () => outcome("cut off");
    socket.onmessage = ({ data }) => {
      const answer = new Uint8Array(data);
      if (answer[0] === 0x20) socket.send(packet(0x82, [0, 1, ...text(topic), 0]));
      else if (answer[0] === 0x30) outcome("delivered");
      else if (answer.at(-1) === 0x80) outcome("refused");
      else socket.send(packet(0x30, text(topic).concat(Array(bytes).fill(7))));
    };
  }).finally(() => socket.close());
}

/** Runs in a page: the answer to signing in with NATS's own protocol, which reaches its file store. */
function speakNats([url, credentials]) {
  const socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
  socket.onopen = () => socket.send(`CONNECT ${JSON.stringify(credentials)}\r\nPING\r\n`);
  return new Promise((answered) => {
    socket.onmessage = ({ data }) => {
      const answer = new TextDecoder().decode(data);
      if (!answer.startsWith("INFO")) answered(answer);
    };
  });
}

test("NATS, as documented, takes only MQTT, our topics and our sizes", async ({ page }) => {
  const relay = await startRelay("nats-server");
  try {
    // Before 2.14, it may hold only its own protocol to `max_payload`.
    const minor = Number(String(execFileSync("nats-server", ["--version"])).split(".")[1]);
    const tooLarge = minor >= 14 ? [["table-read/room/table", 2 * OUR_LARGEST, "cut off"]] : [];
    for (const [topic, bytes, outcome] of [
      ["table-read/room/table", OUR_LARGEST, "delivered"],
      ...tooLarge,
      ["films/room/table", 1, "refused"],
    ])
      expect(await page.evaluate(echo, [relay.url, topic, bytes]), topic).toBe(outcome);
    for (const credentials of [{}, { user: "tables" }]) {
      const answer = await page.evaluate(speakNats, [relay.url.replace("/mqtt", ""), credentials]);
      expect(answer).toContain("Authorization Violation");
    }
  } finally {
    await relay.remove();
  }
});
