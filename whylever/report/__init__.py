"""The pages and the workbook that show a result. Nothing here estimates anything."""
