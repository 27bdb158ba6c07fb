from conformance import conforms
from games import TABLES, table_id

for table in TABLES:
    globals()[f"Test[{table_id(table)}]"] = conforms(table)
