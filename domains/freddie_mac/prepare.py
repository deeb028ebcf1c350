"""One row for each loan of an origination year, from the user's own files, streamed through DuckDB."""

import glob
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pandas as pd

from domains.freddie_mac.files import YearFiles, find_years, unpack_year
from domains.recipe import DATA_VARIABLE, Recipe, data_folder
from domains.twins import simulated_from
from evaluation.worlds.planted import MORTGAGE_TWIN
from whylever.errors import InputError, quote_all

HORIZON_MONTHS = 36
MEMORY_LIMIT = "500MB"
HOW_TO_OBTAIN = (
    "Freddie Mac's Single-Family Loan-Level Dataset may not be redistributed. Register with Freddie Mac, put "
    f"files such as sample_2019.zip in FOLDER/freddie_mac, zipped or not, and set {DATA_VARIABLE} to FOLDER."
)

_MACROS = """
CREATE MACRO number(cell, unknown) AS nullif(nullif(trim(cell), '')::DOUBLE, unknown);
CREATE MACRO month_number(cell) AS 12 * (trim(cell)::INTEGER // 100) + trim(cell)::INTEGER % 100;
"""


def recipes() -> dict[str, Recipe]:
    """The twin has the loans of the earliest year."""
    years = year_recipes()
    return years | {"twin": simulated_from(years[min(years)], MORTGAGE_TWIN)} if years else {}


def year_recipes() -> dict[str, Recipe]:
    folder = data_folder()
    years = find_years(folder / "freddie_mac") if folder else {}
    return {year: Recipe(prepare_year, paths) for year, paths in years.items()}


def prepare_year(*paths: Path) -> pd.DataFrame:
    """Both outcomes are empty unless `follow_up` is `complete`."""
    try:
        with TemporaryDirectory() as scratch:
            loans = _query(unpack_year(paths, Path(scratch)), scratch)
    except OSError as error:
        raise InputError(
            f"{error.filename or paths[0]} cannot be unpacked or read: {error.strerror}."
        ) from None
    except duckdb.Error as error:
        culprit = re.search(r"file = (.*)", str(error))
        names = quote_all([Path(culprit[1]).name] if culprit else [path.name for path in paths])
        raise InputError(
            f"{names} is not in Freddie Mac's layout ({str(error).splitlines()[0]}). Download it again."
        ) from None
    if (repeated := loans["loan_id"].duplicated()).any():
        raise InputError(
            f"{paths[0].parent}: the loan {loans['loan_id'][repeated].iloc[0]} is there twice. Keep the "
            "files of one release."
        )
    if not loans["follow_up"].eq("complete").any():
        raise InputError(
            f"{paths[0]}: no loan has been followed for {HORIZON_MONTHS} months. Use an earlier year, and "
            "check that the performance file belongs to the origination file."
        )
    return loans


def _query(files: YearFiles, scratch: str) -> pd.DataFrame:
    # Each thread holds its own buffers, so their number is bounded along with the memory.
    with duckdb.connect(
        config={"memory_limit": MEMORY_LIMIT, "threads": 2, "temp_directory": scratch}
    ) as connection:
        connection.execute("SET enable_progress_bar = false")
        connection.execute(_MACROS)
        origination = _scan(connection, files.origination, files.layout.origination)
        origination.project(f"*, f{files.layout.relief_refinance} AS relief_refinance").create_view(
            "origination"
        )
        _scan(connection, files.performance, files.layout.performance).create_view("performance")
        query = Path(__file__).with_name("loans.sql").read_text(encoding="utf-8")
        return connection.execute(query, {"horizon": HORIZON_MONTHS}).df()


def _scan(connection: duckdb.DuckDBPyConnection, paths: list[Path], width: int) -> duckdb.DuckDBPyRelation:
    return connection.read_csv(
        [glob.escape(str(path)) for path in paths],
        columns={f"f{position}": "VARCHAR" for position in range(1, width + 1)},
        sep="|",
        quotechar="",
        header=False,
        auto_detect=False,
        hive_partitioning=False,
    )
