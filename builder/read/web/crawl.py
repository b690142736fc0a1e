"""Crawls one site breadth-first, within limits and as its robots.txt allows."""

import re
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

import httpx
from protego import Protego

from builder.read.reading import ReadOptions
from builder.read.sources import HTML_SUFFIXES, SUFFIXES, Failure, RawSource, megabytes
from builder.read.web.page import parse
from kgqa.decoding import decode
from kgqa.errors import InputError

AGENT = "ClinicalKGQA"
MOST_REDIRECTS = 5
PATIENCE = 20  # seconds of silence
LONGEST_DOWNLOAD = 120  # seconds
LONGEST_DELAY = 30  # seconds; a site that asks for more is not crawled beyond the first page
SUFFIX_OF_TYPE = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "application/pdf": ".pdf",
    "text/markdown": ".md",
    "text/csv": ".csv",
    "text/tab-separated-values": ".tsv",
    "application/n-triples": ".nt",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
}
_NO_DOCUMENT = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|ico|css|js|zip|rar|exe|mp[34]|avi|xml|json|csv|tsv|xlsx?)$", re.IGNORECASE
)


class _OutOfBounds(InputError):
    """Not to be fetched. For a page that was only linked to, that is no failure."""


class _Download(NamedTuple):
    url: httpx.URL
    status: int
    media_type: str
    data: bytes


def crawl(start: str, options: ReadOptions) -> Iterator[RawSource | Failure]:
    try:
        url = httpx.URL(start)
    except httpx.InvalidURL as error:
        yield Failure(start, f"it is not a valid URL: {error}")
        return
    # A password in the URL is sent to the site, but is never stored or shown.
    auth = (url.username, url.password) if url.userinfo else None
    with httpx.Client(headers={"User-Agent": AGENT}, timeout=PATIENCE, auth=auth) as client:
        yield from _Crawler(client, _bare(url), options).sources()


def _bare(url: httpx.URL) -> httpx.URL:
    return url.copy_with(fragment=None, userinfo=b"", raw_path=url.raw_path)  # an empty path becomes "/"


class _Crawler:
    def __init__(self, client: httpx.Client, start: httpx.URL, options: ReadOptions) -> None:
        self._client, self._start, self._options = client, start, options
        self._robots: dict[str, Protego] = {}
        self._delay = options.crawl_delay
        self._longest_delay = max(LONGEST_DELAY, options.crawl_delay)
        self._last_request = float("-inf")

    def sources(self) -> Iterator[RawSource | Failure]:
        queue = deque([(self._start, 0)])
        seen = {self._start}
        contents: set[int] = set()
        budget = max(self._options.crawl_pages, 1)
        while queue and budget:
            url, depth = queue.popleft()
            try:
                if not self._allowed(url):
                    raise _OutOfBounds("the site's robots.txt does not allow it to be fetched")
                budget -= 1
                download = self._download(url)
                source = _as_source(download)
            except InputError as error:
                if not (depth and isinstance(error, _OutOfBounds)):
                    yield Failure(str(url), str(error))
                continue
            seen.add(download.url)
            if depth < self._options.crawl_depth and source.suffix in HTML_SUFFIXES:
                links = [link for link in dict.fromkeys(_links(download)) if link not in seen and self._on_site(link)]
                seen.update(links)
                queue.extend((link, depth + 1) for link in links)
            if queue and self._delay > self._longest_delay:
                source = replace(
                    source, notes=(f"its links were not followed: the site asks for {self._delay:g} s between pages",)
                )
                queue.clear()
            elif queue and not budget:
                source = replace(
                    source, notes=(f"the crawl stopped at its page limit, with {len(queue):,} links unread",)
                )
            if hash(source.data) not in contents:
                contents.add(hash(source.data))
                yield source

    def _on_site(self, url: httpx.URL) -> bool:
        """The same host and port, with or without www; and never from HTTPS down to HTTP."""
        start = self._start
        same_host = url.host.removeprefix("www.") == start.host.removeprefix("www.")
        return same_host and url.port == start.port and url.scheme in (start.scheme, "https")

    def _allowed(self, url: httpx.URL) -> bool:
        address = str(url.join("/robots.txt"))
        if address not in self._robots:
            # As in RFC 9309: a site with no robots.txt is open, and one whose server fails is not.
            try:
                download = self._download(httpx.URL(address), is_robots=True)
            except _OutOfBounds as error:
                raise _OutOfBounds(f"its robots.txt cannot be read: {error}") from error
            if download.status >= 500 or download.status == 429:
                raise InputError(f"its robots.txt cannot be read: the server answered {download.status}")
            self._robots[address] = Protego.parse(download.data.decode("utf-8-sig", "replace"))
            self._delay = max(self._delay, self._robots[address].crawl_delay(AGENT) or 0)
        return self._robots[address].can_fetch(str(url), AGENT)

    def _download(self, url: httpx.URL, is_robots: bool = False) -> _Download:
        try:
            for _ in range(MOST_REDIRECTS + 1):
                time.sleep(max(self._last_request + min(self._delay, self._longest_delay) - time.monotonic(), 0))
                with self._client.stream("GET", url) as response:
                    self._last_request = time.monotonic()
                    if not response.has_redirect_location:
                        media_type = response.headers.get("content-type", "").split(";")[0].strip().lower()
                        return _Download(
                            url, response.status_code, media_type, _body(response, self._options.crawl_bytes)
                        )
                    url = _bare(url.join(response.headers["location"]))
                if not self._on_site(url):
                    raise _OutOfBounds(f"it redirects off the site, to {url}")
                if not (is_robots or self._allowed(url)):
                    raise _OutOfBounds(f"it redirects to {url}, which the site's robots.txt does not allow")
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise InputError(f"it cannot be fetched: {error or type(error).__name__}") from error
        raise InputError(f"it redirects more than {MOST_REDIRECTS} times")


def _body(response: httpx.Response, limit: int) -> bytes:
    if not response.is_success:
        return b""
    data = bytearray()
    deadline = time.monotonic() + LONGEST_DOWNLOAD
    for chunk in response.iter_bytes():
        data += chunk
        if len(data) > limit:
            raise InputError(f"it passes the limit of {megabytes(limit)} for one page")
        if time.monotonic() > deadline:
            raise InputError(f"it took more than {LONGEST_DOWNLOAD} s to arrive")
    return bytes(data)


def _as_source(download: _Download) -> RawSource:
    if not 200 <= download.status < 300:
        raise InputError(f"the server answered {download.status} {httpx.codes.get_reason_phrase(download.status)}")
    source = RawSource(str(download.url), PurePosixPath(download.url.path).name or download.url.host, download.data)
    suffix = SUFFIX_OF_TYPE.get(download.media_type)
    if not suffix and source.suffix not in SUFFIXES - {""}:
        if download.media_type != "text/plain":
            raise _OutOfBounds(f"its type, {download.media_type or 'unstated'}, is not supported")
        suffix = ".txt"
    return replace(source, name=source.name + suffix) if suffix and suffix != source.suffix else source


def _links(download: _Download) -> Iterator[httpx.URL]:
    """To pages and documents. Tables of data are read only when they are asked for by their own URL."""
    try:
        root = parse(decode(download.data))
    except InputError:
        return  # reading the page will name the cause
    if any("nofollow" in content.lower() for content in root.xpath("//meta[@name='robots']/@content")):
        return
    base = next(iter(root.xpath("//base/@href")), "")
    for href in root.xpath("//a[not(contains(@rel, 'nofollow'))]/@href"):
        try:
            link = download.url.join(base).join(href.strip())
            if link.scheme in ("http", "https") and not _NO_DOCUMENT.search(link.path):
                yield _bare(link)
        except (httpx.InvalidURL, ValueError):
            continue
