"""The database: schema, migrations and one repository per subject."""
