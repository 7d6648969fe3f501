"""Random encounters of either game in which some arrive late."""

from contextlib import suppress

import gunbai


def in_waves(make):
    """Now and then a whole side is late."""

    def encounter_in_waves(random):
        while True:
            data = make(random)
            for entry in (*data["party"], *data["enemies"]):
                if random.random() < 0.35:
                    entry["arrives"] = random.randint(2, 5)
            with suppress(gunbai.BadInput):
                gunbai.from_data(data)
                return data

    return encounter_in_waves
