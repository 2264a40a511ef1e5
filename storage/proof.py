"""Only storage and the rights check may import this; import-linter holds that."""


class Proof:
    """That rights were checked. A `Revealed` dataset cannot be made without one."""


CHECKED = Proof()
