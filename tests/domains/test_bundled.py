import bz2
import gzip
import hashlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pandas as pd
import pytest

import whylever
from domains.catalogue import bundled, obtain
from domains.recipe import Download, fetch_file
from whylever.features.build import build_features
from whylever.features.result import Features

CONTENT = b"x,y\n1,2\n"
SHA256 = hashlib.sha256(CONTENT).hexdigest()


@pytest.mark.parametrize("name", bundled())
def test_each_bundled_lock_is_current(name):
    locked = whylever.load_spec(bundled()[name].spec_path)
    assert locked.refusal is None
    assert (locked.spec.name, locked.lock.by) == (name, "whylever maintainers")


@pytest.mark.parametrize("name", [name for name in bundled() if not name.startswith("freddie_mac")])
def test_each_vintage_fits_its_spec_and_is_marked_if_simulated(name, load):
    domain = bundled()[name]
    for vintage in domain.vintages:
        table, locked = load(name, vintage)
        assert isinstance(build_features(table, locked.spec), Features)
        assert vintage in locked.spec.data
        if domain.recipe(vintage).true_effects:
            assert locked.spec.vintage(vintage).simulated


def test_the_demos_slices_need_no_file(tmp_path, monkeypatch):
    monkeypatch.delenv("WHYLEVER_DATA", raising=False)
    lalonde = bundled()["lalonde"]
    assert [lalonde.needs_download(vintage) for vintage in ("trial", "cps", "psid")] == [False, False, True]
    means = pd.read_parquet(obtain(lalonde, "trial", tmp_path)).groupby("treat")["re78"].mean()
    assert means[1] - means[0] == pytest.approx(1794.34, abs=0.01)
    assert len(pd.read_parquet(obtain(lalonde, "cps", tmp_path))) == 185 + 15_992
    assert len(bundled()["employee_attrition"].true_edges("plain")) == 6


def test_obtaining_again_leaves_a_whole_file_alone_and_mends_a_damaged_one(tmp_path):
    path = obtain("employee_attrition", "plain", tmp_path)
    written, content = path.stat().st_mtime_ns, path.read_bytes()
    assert obtain("employee_attrition", "plain", tmp_path).stat().st_mtime_ns == written
    path.write_bytes(content[:100])
    assert obtain("employee_attrition", "plain", tmp_path).read_bytes() == content


@pytest.mark.parametrize(
    ("name", "vintage", "nearest"), [("lalond", "cps", "lalonde"), ("lalonde", "trail", "trial")]
)
def test_a_misspelt_name_gets_the_nearest(name, vintage, nearest, tmp_path):
    with pytest.raises(whylever.InputError, match=f"Did you mean '{nearest}'"):
        obtain(name, vintage, tmp_path)


@pytest.fixture
def origin(tmp_path, monkeypatch):
    """The address of a server on loopback, and the folder that it serves."""
    monkeypatch.delenv("WHYLEVER_DATA", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    served = tmp_path / "served"
    served.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", served
        server.shutdown()


def test_a_download_is_checked_and_kept(origin, tmp_path):
    address, served = origin
    (served / "t.csv").write_bytes(CONTENT)
    download = Download("set/t.csv", f"{address}/t.csv", SHA256)
    assert fetch_file(download, tmp_path / "cache").read_bytes() == CONTENT
    (served / "t.csv").unlink()
    assert fetch_file(download, tmp_path / "cache").read_bytes() == CONTENT


def test_a_compressed_origin_has_its_own_hash(origin, tmp_path):
    address, served = origin
    packed = bz2.compress(CONTENT)
    (served / "t.csv.bz2").write_bytes(packed)
    download = Download("set/t.csv", f"{address}/t.csv.bz2", SHA256, hashlib.sha256(packed).hexdigest())
    assert pd.read_csv(fetch_file(download, tmp_path / "cache")).to_dict("list") == {"x": [1], "y": [2]}


@pytest.mark.parametrize(
    ("name", "fault"), [("t.csv", "sha256 differs"), ("gone.csv", "could not be downloaded")]
)
def test_a_failed_download_leaves_nothing_and_names_the_way_round(origin, tmp_path, name, fault):
    address, served = origin
    (served / "t.csv").write_bytes(b"changed")
    with pytest.raises(whylever.InputError, match=f"{fault}.*WHYLEVER_DATA"):
        fetch_file(Download(f"set/{name}", f"{address}/{name}", SHA256), tmp_path / "cache")
    assert not [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]


def test_the_data_folder_comes_first_and_is_checked_too(origin, tmp_path, monkeypatch):
    monkeypatch.setenv("WHYLEVER_DATA", str(tmp_path))
    local = tmp_path / "t.csv.gz"
    download = Download("t.csv", f"{origin[0]}/absent.csv", SHA256)
    local.write_bytes(gzip.compress(CONTENT))
    assert fetch_file(download, tmp_path / "cache") == local
    local.write_bytes(gzip.compress(b"changed"))
    with pytest.raises(whylever.InputError, match="not the published file"):
        fetch_file(download, tmp_path / "cache")
