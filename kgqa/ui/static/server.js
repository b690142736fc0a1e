// Requests to kgqa/ui/parts.py. A refusal becomes an Error with the server's own words.
export async function request(address, options) {
  const response = await fetch(new URL(address, document.baseURI), options);
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(typeof detail === "string" ? detail : `${response.status} ${response.statusText}`);
}

export function notice(text, warning = true) {
  const paragraph = document.createElement("p");
  paragraph.className = warning ? "kg-notice warning" : "kg-notice";
  paragraph.textContent = text;
  return paragraph;
}
