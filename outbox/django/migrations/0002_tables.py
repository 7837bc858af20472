"""A mark, by which `migrate --check` and `runserver` know that the tables are due.

The app makes them as `migrate` starts, since a test run may skip migrations altogether.
"""

from django.db import migrations


class Migration(migrations.Migration):
    pass
