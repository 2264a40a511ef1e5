"""Students who work an exercise out from its words alone, with none of the bot's code."""

import math
import re


def typed(*figures):
    return " ".join(f"{each:.3f}".replace(".", ",") for each in figures)


def step_of(text):
    step, question = re.search(r"Langkah ([0-9]) dari [0-9]\n(.*)", text, re.DOTALL).groups()
    return int(step), question


class Booster:
    def __init__(self, text):
        rows = re.findall(r"(?m)^[0-9]+ +(\w+) +(\w+) +([+−])1$", text)
        self.rows = [({first, second}, 1 if sign == "+" else -1) for first, second, sign in rows]
        self.weights, self.votes = [1 / len(rows)] * len(rows), []

    def answer(self, text):
        step, question = step_of(text)
        if step in (2, 6):
            level, sign = re.search(r"aturan \w+ (\w+), dengan h = ([+−])1", question).groups()
            self.says = 1 if sign == "+" else -1
            self.agreement = [(level in own) * y * self.says for own, y in self.rows]
            self.error = sum(w for w, agrees in zip(self.weights, self.agreement, strict=True) if agrees < 0)
            return typed(self.error)
        if step in (3, 7):
            self.alpha = math.log((1 - self.error) / self.error) / 2
            self.votes.append(self.alpha * self.says)
            return typed(self.alpha)
        if step == 4:
            new = [
                w * math.exp(-self.alpha * agrees)
                for w, agrees in zip(self.weights, self.agreement, strict=True)
            ]
            self.weights = [each / sum(new) for each in new]
            return typed(sum(new))
        if step == 5:
            return typed(self.weights[int(re.search("baris ([0-9]+)", question, re.IGNORECASE)[1]) - 1])
        return typed(self.weights[0] if step == 1 else sum(self.votes))


class Shifter:
    def __init__(self, text):
        rows = re.findall(r"(?m)^([A-G]) +([0-9]+) +([0-9]+) +([0-9]+)$", text)
        self.points = {name: tuple(map(int, marks)) for name, *marks in rows}
        marks = [mark for each in self.points.values() for mark in each]
        self.bandwidth = (max(marks) - min(marks)) / 3

    def members(self, mean):
        return [each for each in self.points.values() if math.dist(each, mean) < self.bandwidth]

    def shifted(self, mean):
        return [sum(each) / len(each) for each in zip(*self.members(mean), strict=True)]

    def answer(self, text):
        (step, question), start = step_of(text), self.points["A"]
        mean = self.shifted(start)
        if step == 6:
            return typed(math.dist(mean, self.points[re.search(r"\b([B-G])\b", question)[1]]))
        return {
            1: typed(self.bandwidth),
            2: typed(math.dist(start, self.points["B"])),
            3: str(len(self.members(start))),
            4: typed(*mean),
            5: typed(math.dist(start, mean)),
            7: typed(*self.shifted(mean)),
        }[step]


WORKERS = {"kredit": Booster, "jurusan": Shifter}
