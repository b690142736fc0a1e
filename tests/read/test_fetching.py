import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from types import SimpleNamespace

import pytest

from builder.read.reading import ReadOptions
from builder.read.sources import Failure, collect


@contextmanager
def serving():
    """A site on this machine. A page is its HTML, or its status, headers and body."""
    site = SimpleNamespace(pages={}, asked=[], times=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            site.times.append(time.monotonic())
            page = site.pages.get(self.path, (404, {}, b""))
            status, headers, body = (
                (200, {"Content-Type": "text/html"}, page.encode()) if isinstance(page, str) else page
            )
            self.send_response(status)
            for header in (*headers.items(), ("Content-Length", len(body))):
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        server.shutdown()


@pytest.fixture
def site():
    with serving() as served:
        yield served


def page(words, *links):
    return f"<p>{words}</p>" + "".join(f'<a href="{link}">more</a>' for link in links)


def crawl(site, path="/", **options):
    found = collect([site.url + path], ReadOptions(**{"crawl_delay": 0} | options))
    return {
        (entry.source if isinstance(entry, Failure) else entry.id).removeprefix(site.url): getattr(
            entry, "cause", entry
        )
        for entry in found
    }


def test_breadth_first_to_its_depth_each_page_once(site):
    site.pages = {"/": page("home", "/a", "b#top", "/logo.png"), "/a": page("a", "/a1", "/"), "/b": page("b", "/copy")}
    site.pages |= {"/a1": page("a1", "/deep"), "/copy": site.pages["/a"], "/deep": page("deep")}
    assert list(crawl(site)) == ["/", "/a", "/b", "/a1"]
    assert site.asked == ["/robots.txt", "/", "/a", "/b", "/a1", "/copy"]
    assert list(crawl(site, crawl_depth=0)) == ["/"]


def test_the_page_limit_is_kept_and_told(site):
    site.pages = {"/": page("home", "/a", "/b", "/c"), "/a": page("a")}
    assert "2 links unread" in crawl(site, crawl_pages=2)["/a"].notes[0]


def test_robots_and_its_delay_are_obeyed(site):
    robots = b"User-agent: *\nDisallow: /private\nCrawl-delay: 0.1\n"
    site.pages = {"/robots.txt": (200, {}, robots), "/": page("home", "/private/a", "/moved", "/a"), "/a": page("a")}
    site.pages["/moved"] = 302, {"Location": "/private/b"}, b""
    assert list(crawl(site)) == ["/", "/a"]
    assert min(later - earlier for earlier, later in pairwise(site.times)) >= 0.1
    assert "robots.txt does not allow" in crawl(site, "/private/a")["/private/a"]
    assert not any("private" in path for path in site.asked)


def test_a_site_whose_robots_file_fails_is_not_crawled(site):
    site.pages = {"/robots.txt": (503, {}, b""), "/": page("home")}
    assert "answered 503" in crawl(site)["/"]
    assert site.asked == ["/robots.txt"]


def test_no_link_or_redirect_leaves_the_site(site):
    with serving() as other:
        site.pages = {"/": page("home", other.url, "/away"), "/away": (301, {"Location": other.url}, b"")}
        assert list(crawl(site)) == ["/"]
        assert "redirects off the site" in crawl(site, "/away")["/away"]
        assert other.asked == []


def test_a_bad_page_is_named_and_the_others_are_kept(site, pdf):
    site.pages = {"/": page("home", "/gone", "/huge", "/loop", "/get?id=1"), "/huge": page("a" * 20_000)}
    site.pages["/loop"] = 302, {"Location": "/loop"}, b""
    site.pages["/get?id=1"] = 200, {"Content-Type": "application/pdf"}, pdf().text(50, 200, "Rest.").data()
    found = crawl(site, crawl_bytes=10_000)
    assert "404" in found["/gone"]
    assert "limit of 0.01 MB" in found["/huge"]
    assert "redirects more than" in found["/loop"]
    assert found["/get?id=1"].suffix == ".pdf"


def test_a_password_in_the_url_is_not_kept(site):
    site.pages = {"/": page("home")}
    (source,) = collect([site.url.replace("//", "//me:secret@")], ReadOptions(crawl_delay=0))
    assert source.id == site.url + "/"


def test_a_folder_gives_its_files_once_and_names_what_is_missing_or_too_large(tmp_path):
    (folder := tmp_path / "医案 一").mkdir()
    for name in ("a.txt", "~$a.docx", ".hidden", "a.csv.mapping.yaml"):
        (folder / name).write_text("Rest.")
    for name in ("large.txt", "large.csv"):
        (folder / name).write_text("a" * 200)
    found = list(collect([str(folder), str(folder / "a.txt"), str(tmp_path / "gone.txt")], ReadOptions(max_bytes=100)))
    assert [source.name for source in found[:2]] == ["a.txt", "large.csv"]
    assert "limit" in found[2].cause
    assert found[3:] == [Failure(str(tmp_path / "gone.txt"), "No such file or directory")]


def test_the_commands_in_the_docs(site, kgqa_command, tmp_path):
    rows = "head,head_type,relation,tail,tail_type\ncolchicine,Drug,TREATS,gout,Disease\n"
    site.pages = {"/triples": (200, {"Content-Type": "text/csv"}, rows.encode())}
    built = kgqa_command(
        "build", f"{site.url}/triples", "--depth", 1, "--max-pages", 20, "--delay", 0, "--db", tmp_path
    )
    assert built.returncode == 0, built.stderr
    assert kgqa_command("text", f"{site.url}/triples", "--db", tmp_path).stdout == rows
