"""What a company can do between fights: take an offer, sell or move up a unit, or ask for other offers."""

from collections.abc import Sequence

from fracas.combat.battle.kinds import MOST_CARDS
from fracas.combat.battle.rules.settling import settle
from fracas.combat.battle.run.company import Company, camp, everything, paired
from fracas.combat.battle.run.course import Course
from fracas.combat.battle.run.tables import Boon, Stage
from fracas.combat.battle.tables import Kind, Skill
from fracas.combat.events import Cause, Halted
from fracas.combat.nodes import Effect
from fracas.combat.scene import Context
from fracas.kernel.command import Command
from fracas.kernel.fixed import ONE

REROLL = Command("reroll")


class Stop:
    """One company at one stage. `halts` has the limits that its effects have met."""

    def __init__(self, course: Course, stage: Stage, company: Company) -> None:
        self.course = course
        self.stage = stage
        self.company = company
        self.halts: list[Halted] = []

    def arrive(self) -> None:
        """Or, for a fight, win it."""
        stage, company = self.stage, self.company
        company.gold += stage.gold
        if stage.effect is not None:
            self._run(stage.effect, stage.cause, range(len(company.members)))
        company.picks = stage.picks if stage.kind == "choice" else 0
        self.draw_offers()

    def draw_offers(self) -> None:
        """A company with nobody to fight for it is offered only units, if the stage has any."""
        goods, rng = self.course.goods[self.stage], self.company.rng
        units = [each for each in goods if each.startswith("units.") and not self.company.able()]
        rest = [*(units or goods)]
        drawn = {rest.pop(rng.pick(len(rest))) for _ in range(min(self.stage.count, len(rest)))}
        self.company.offers = [each for each in goods if each in drawn]

    def price(self, offer: str) -> int:
        return int(self.course.row(offer).price) if self.stage.kind == "shop" else 0

    def refund(self, kind: Kind) -> int:
        return int(kind.price) * self.course.settings.refund // ONE

    def choices(self) -> list[Command]:
        """But for leaving. `swap N` puts the unit in place N behind the next, counting from 0."""
        company, is_shop = self.company, self.stage.kind == "shop"
        choices = self._takings()
        able = company.able()
        if is_shop:
            places = enumerate(company.members)
            choices += [Command("sell", at) for at, each in places if each.has_fallen or len(able) > 1]
        if is_shop and able and 0 < self.stage.reroll <= company.gold:
            choices.append(REROLL)
        return choices + [Command("swap", at) for at in range(len(company.members) - 1)]

    def _takings(self) -> list[Command]:
        company, takings = self.company, []
        for at, offer in enumerate(company.offers if company.picks or self.stage.kind == "shop" else ()):
            row = self.course.row(offer)
            if self.price(offer) > company.gold or not self._fits(row):
                continue
            if isinstance(row, Boon) and row.aimed:
                takings += [Command("take", at, place) for place in range(len(company.members))]
            else:
                takings.append(Command("take", at))
        return takings

    def _fits(self, row: object) -> bool:
        company = self.company
        if isinstance(row, Kind):
            brought = sum((row.cards or {}).values())
            return len(company.members) < self.course.room and len(company.cards) + brought <= MOST_CARDS
        return len(company.cards) < MOST_CARDS if isinstance(row, Skill) else bool(company.members)

    def may_leave(self) -> bool:
        """Not while it must pick something, nor with nobody to fight if it could take someone on."""
        is_bound = (self.company.picks > 0 and not self.stage.optional) or not self.company.able()
        return not (is_bound and self._takings())

    def do(self, command: Command) -> None:
        """One of the `choices`."""
        company, members = self.company, self.company.members
        numbers = [int(each) for each in command.args]
        if command.verb == "take":
            self._take(numbers[0], numbers[1:] or range(len(members)))
        elif command.verb == "sell":
            company.gold += self.refund(members.pop(numbers[0]).kind)
        elif command.verb == "swap":
            members.insert(numbers[0] + 1, members.pop(numbers[0]))
        else:
            company.gold -= self.stage.reroll
            self.draw_offers()

    def _take(self, at: int, places: Sequence[int]) -> None:
        company, offer = self.company, self.company.offers[at]
        company.gold, company.picks = company.gold - self.price(offer), max(company.picks - 1, 0)
        company.offers = company.offers[:at] + company.offers[at + 1 :]
        row = self.course.row(offer)
        if isinstance(row, Kind):
            company.join(row, self.course.book)
        elif isinstance(row, Skill):
            company.cards = [*company.cards, row]
        else:
            self._run(row.effect, row.cause, places)

    def _run(self, effect: Effect, cause: Cause, places: Sequence[int]) -> None:
        """The company's deck is then whatever is left in its first zone of cards."""
        book, company = self.course.book, self.company
        battle = camp(book, [company], company.rng)
        pairs = paired(battle, 0, company.members)
        for at in places:
            battle.begin_action()
            effect.run(Context(battle, pairs[at][1], pairs[at][1], cause, None))
            settle(battle)
        for member, fighter in pairs:
            member.remember(fighter, everything(book))
        if zones := battle.lineup.card_zones:
            cards = [card.skill for card in battle.pile(0, zones[0])][:MOST_CARDS]
            company.cards = sorted(cards, key=lambda skill: skill.index)
        self.halts += battle.halts
