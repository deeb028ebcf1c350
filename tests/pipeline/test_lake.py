import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

import pandas as pd
import pytest

from resources.codec import decode, encode
from resources.files import DamagedFile, LakeError
from resources.lake import Lake, Withheld
from resources.records import Identity, Pointer, Slice, Verdict
from resources.views import query, view_files
from whylever import Estimate, InputError, Refusal

IDENTITY = Identity(Slice("shop", "2024"), "spec", "lock", "data", "code", 0)


@dataclass(frozen=True)
class Result:
    answers: dict[str, Estimate | Refusal]
    rows: pd.DataFrame = field(default_factory=pd.DataFrame)
    no_columns: pd.DataFrame = field(default_factory=pd.DataFrame)
    nothing: pd.DataFrame = field(default_factory=pd.DataFrame)


@pytest.fixture(params=["disk", "object store"])
def lake(request, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    return Lake(tmp_path / "lake" if request.param == "disk" else f"memory://{tmp_path.name}/lake")


def publish(lake, identity, **views):
    stored = lake.store("report", identity, view_files(views) | {"page": identity.data.encode()}, Verdict())
    lake.publish(Pointer(identity, "answered", {"report": stored}, pd.Timestamp.now().isoformat()))
    return stored


def rows(lake, sql):
    return [tuple(row.values()) for row in query(lake, sql).to_pylist()]


def test_a_stored_result_reads_back_equal(lake):
    table = pd.DataFrame({"a b": [0.1 + 0.2, -1e-300], "id": ["007", "é"]}, index=[4, 9])
    answers = {"x": Estimate(1 / 3, (0.1, 0.7), 0.2), "y": Refusal("overlap", "No.", "Ask less.")}
    result = Result(answers, table, pd.DataFrame(index=range(3)))
    stored = lake.store("effects", IDENTITY, encode(result), Verdict())
    back = decode(Result, lake, lake.demand("effects", IDENTITY))
    assert stored.folder.startswith("effects/domain=shop/vintage=2024/")
    assert back.answers == answers
    pd.testing.assert_frame_equal(back.rows, table)
    assert (back.no_columns.shape, back.nothing.shape) == ((3, 0), (0, 0))


def test_a_stored_result_never_changes(lake):
    first = lake.store("report", IDENTITY, {"page": b"first"}, Verdict())
    assert lake.store("report", IDENTITY, {"page": b"second"}, Verdict()) == first
    assert lake.path(first, "page").read_bytes() == b"first"


@pytest.mark.parametrize("change", [{"spec": "x"}, {"lock": None}, {"data": "x"}, {"code": "x"}, {"seed": 1}])
def test_a_verdict_holds_for_its_own_hashes_alone(lake, change):
    lake.store("features", IDENTITY, {"file": b""}, Verdict())
    with pytest.raises(Withheld, match="present spec and data"):
        lake.demand("features", replace(IDENTITY, **change))


def test_a_result_whose_gate_blocked_is_withheld(lake):
    lake.store("effects", IDENTITY, {"file": b""}, Verdict(blocks=True))
    with pytest.raises(Withheld, match="refused at effects"):
        lake.demand("effects", IDENTITY)


@pytest.mark.parametrize("victim", ["page", "manifest.json"])
@pytest.mark.parametrize("damage", [lambda data: data[:-3], lambda data: data.replace(b"page", b"gape")])
def test_a_damaged_file_is_named_and_then_rebuilt(lake, victim, damage):
    lake.store("report", IDENTITY, {"page": b"a page"}, Verdict())
    (path,) = lake.root.rglob(victim)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(DamagedFile, match=victim):
        lake.path(lake.demand("report", IDENTITY), "page")
    assert lake.find("report", IDENTITY) is None
    mended = lake.store("report", IDENTITY, {"page": b"a page"}, Verdict())
    assert lake.path(mended, "page").read_bytes() == b"a page"


def test_a_record_from_a_later_release_is_not_guessed_at(lake):
    publish(lake, IDENTITY)
    (path,) = lake.root.rglob("pointer.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": 2}))
    with pytest.raises(LakeError, match="Upgrade"):
        lake.current(IDENTITY.slice)


def test_a_full_disk_is_a_clear_error_and_harms_nothing(lake):
    old = publish(lake, IDENTITY)

    def fill(path):
        path.write_bytes(b"half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.raises(LakeError, match="No space left"):
        lake.store("report", replace(IDENTITY, data="new"), {"page": fill}, Verdict())
    assert lake.current(IDENTITY.slice).outputs == {"report": old}
    assert not list(lake.local.glob("_scratch/*"))


def test_writers_at_once_each_get_a_whole_result(tmp_path):
    """dagster#19068, #16248: no writer waits on, or spoils, another."""
    lake = Lake(tmp_path)

    def write(number):
        return lake.store("report", IDENTITY, dict.fromkeys("abc", bytes([number]) * 50_000), Verdict())

    with ThreadPoolExecutor(8) as pool:
        for stored in [*pool.map(write, range(16)), lake.find("report", IDENTITY)]:
            assert len({lake.path(stored, name).read_bytes() for name in "abc"}) == 1


def test_only_old_unfinished_files_are_swept(lake):
    old, fresh = lake.local_folder("_scratch/old"), lake.local_folder("_scratch/fresh")
    os.utime(old, (0, 0))
    lake.sweep()
    assert (old.exists(), fresh.exists()) == (False, True)


@pytest.mark.parametrize("key", ["../x", "a/..", "a/../../b", "a//etc", "a/", "a/b\\..\\c", "a/*", "a/b\n"])
def test_a_name_cannot_reach_outside_the_lake(key):
    with pytest.raises(InputError, match="cannot name a folder"):
        Slice.parse(key)


def test_views_show_the_current_result_and_history_keeps_the_rest(lake):
    old = publish(lake, IDENTITY, features=pd.DataFrame({"line": [2], "price": [1.0]}))
    publish(lake, replace(IDENTITY, data="new"), features=pd.DataFrame({"line": [2], "price": [5.0]}))
    assert rows(lake, "select vintage, price from features where vintage = '2024'") == [("2024", 5.0)]
    assert rows(lake, "select data_hash from history order by published") == [("data",), ("new",)]
    assert lake.path(old, "page").read_bytes() == b"data"


def test_a_damaged_entry_of_the_history_says_to_delete_it(lake):
    publish(lake, IDENTITY)
    (entry,) = (lake.root / "_history").glob("*/*/*.json")
    entry.write_text("{")
    with pytest.raises(DamagedFile, match=f"{entry.name}.*delete it"):
        lake.history()


def test_domains_with_clashing_columns_share_a_view_and_have_their_own(lake):
    publish(lake, IDENTITY, features=pd.DataFrame({"age": [30.0], "Vintage": ["x"], 'a"; --': [1]}))
    publish(lake, replace(IDENTITY, slice=Slice("my bank", "007")), features=pd.DataFrame({"age": ["old"]}))
    assert rows(lake, "select vintage from features order by 1") == [("007",), ("2024",)]
    assert rows(lake, 'select age + 1, Vintage_, "a""; --" from shop.features') == [(31.0, "x", 1)]
    assert rows(lake, 'select age from "my bank".features') == [("old",)]


def test_an_empty_lake_has_every_view(tmp_path):
    lake = Lake(tmp_path / "none")
    assert rows(lake, "select action, estimate from effects") == []
    assert {"effects", "features", "policy", "history"} <= {name for (name,) in rows(lake, "show tables")}
    assert not lake.local.exists()


@pytest.mark.parametrize(
    "sql",
    [
        "copy (select 1) to '{lake}/x.csv'",
        "select 1; copy (select 1) to '{lake}/x.csv'",
        "explain analyze copy (select 1) to '{lake}/x.csv'",
        "attach '{lake}/x.db'",
        "export database '{lake}/x'",
        "delete from features",
        "set enable_external_access = true",
        "select * from read_parquet('{lake}/**/*.parquet')",
        "select nonsense from",
    ],
)
def test_query_neither_writes_nor_reads_files(tmp_path, sql):
    lake = Lake(tmp_path)
    publish(lake, IDENTITY, features=pd.DataFrame({"line": [2]}))
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(InputError):
        query(lake, sql.format(lake=lake))
    assert sorted(tmp_path.rglob("*")) == before
