"""What a kind of item is, apart from its traits."""

from tablewright.games.trice.rules.notation import ProtectionCode, WeaponCode


class GearStats:
    """All that an attack knows of a weapon or of armour. `Gear` adds the traits, whose hooks are handed attacks.

    A creature's own claws or hide are `natural`: they take no hand, and are never dropped.
    """

    def __init__(self, key: str, name: str, weapon: str, protection: str, natural: bool, reloads: bool) -> None:
        self.key = key
        self.name = name
        self.weapon = WeaponCode(weapon) if weapon else None
        self.protection = ProtectionCode(protection) if protection else None
        self.shield = self.protection is not None and self.protection.shield
        self.armour = self.protection is not None and not self.shield
        self.natural = natural
        self.hands = 0 if natural or self.armour else 2 if self.weapon is not None and self.weapon.two_handed else 1
        self.reloads = reloads
