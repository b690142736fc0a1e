// Records a question and puts its text in the box. It is never sent unread: a misheard drug is another drug.
import { request } from "./server.js";

const RATE = 16000; // kgqa/ui/voice.py agrees
const LONGEST_SECONDS = 30;
let recorder = null;

async function samplesOf(recording) {
  // Decoding resamples to the context's rate.
  const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await recording.arrayBuffer());
  const samples = audio.getChannelData(0).subarray(0, RATE * LONGEST_SECONDS);
  return Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32767);
}

function tell(button, state, text) {
  button.dataset.state = state;
  button.disabled = state === "working";
  const composer = document.getElementById("kg-composer");
  composer.dataset.status = text;
  composer.addEventListener("focusin", () => delete composer.dataset.status, { once: true });
}

async function transcribe(button, recording) {
  tell(button, "working", button.dataset.working);
  try {
    const headers = { "Content-Type": "application/octet-stream" };
    const response = await request("parts/transcribe", { method: "POST", headers, body: await samplesOf(recording) });
    const { text } = await response.json();
    const box = document.querySelector("#kg-question textarea");
    box.value = `${box.value} ${text}`.trim();
    box.dispatchEvent(new Event("input", { bubbles: true }));
    tell(button, "", text ? button.dataset.done : button.dataset.silent);
  } catch (error) {
    tell(button, "", error.message);
  }
}

export async function toggleRecording(button) {
  if (recorder) return recorder.stop();
  let stream;
  button.disabled = true;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch {
    return tell(button, "", button.dataset.denied);
  }
  recorder = new MediaRecorder(stream);
  const timer = setTimeout(() => recorder.stop(), LONGEST_SECONDS * 1000);
  recorder.ondataavailable = ({ data }) => {
    clearTimeout(timer);
    recorder = null;
    for (const track of stream.getTracks()) track.stop();
    transcribe(button, data);
  };
  recorder.start();
  tell(button, "recording", button.dataset.recording);
}
