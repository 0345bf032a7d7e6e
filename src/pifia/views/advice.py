"""Playing a side's figures by the policy, one ordinary command at a time, each with its reason."""

from typing import Any, Literal

from msgspec import Struct

from pifia.core.text import Name
from pifia.games import PLUGINS
from pifia.i18n.words import Words
from pifia.simulation.strategist import Decision
from pifia.storage.campaign import Campaign
from pifia.views.buttons import as_sent
from pifia.views.forecast import percent

Status = Literal["advised", "played", "waiting", "done"]


class AdviceRequest(Struct):
    """One figure, or with no `who` the whole side. Nothing is played out of that side's turn."""

    side: Name
    who: Name | None = None


class TurnAdvice(Struct, frozen=True):
    """`waiting` is for a person's answer or dice; `done`, that nobody has more to do."""

    status: Status
    who: str = ""
    text: str = ""
    revision: int = 0


class Adviser:
    """One campaign's, of either game. Keep it, since its strategist remembers the fight."""

    def __init__(self, campaign: Campaign[Any]) -> None:
        self._campaign = campaign
        self._strategist = PLUGINS[campaign.game.key].strategist()

    def advise(self, words: Words, whose: AdviceRequest) -> TurnAdvice:
        if decision := self._strategist.decide(self._campaign.state, whose.side, whose.who):
            return TurnAdvice("advised", decision.who, reason_for(words, decision))
        return TurnAdvice("done")

    def answer(self, words: Words, whose: AdviceRequest) -> TurnAdvice:
        self._answer_for(whose)
        status: Status = "waiting" if self._campaign.open_actions else "done"
        return TurnAdvice(status, revision=self._campaign.revision)

    def step(self, words: Words, whose: AdviceRequest) -> TurnAdvice:
        campaign = self._campaign
        if (answered := self.answer(words, whose)).status == "waiting":
            return answered
        if not (decision := self._strategist.decide(campaign.state, whose.side, whose.who)):
            return TurnAdvice("done", revision=campaign.revision)
        campaign.play(as_sent(decision.command))
        self._answer_for(whose)
        self._strategist.played(campaign.state, decision)
        return TurnAdvice("played", decision.who, reason_for(words, decision), campaign.revision)

    def _answer_for(self, whose: AdviceRequest) -> None:
        """The played figures' own choices. Their real dice, and all else, wait for a person."""
        campaign = self._campaign
        for number in list(campaign.open_actions):
            while action := campaign.open_actions.get(number):
                question = action.question
                figure = campaign.state.figures.get(question.by)
                side = campaign.state.side_named(whose.side)
                if question.is_roll or figure is None or figure.side != side:
                    break
                choice = question.options[0]
                if question.kind == "select":
                    campaign.play({"do": "answer", "action": number, "option": choice})
                else:
                    take = self._strategist.takes(figure, choice, question.why)
                    campaign.play({"do": "answer", "action": number, "take": take})


def reason_for(words: Words, decision: Decision) -> str:
    key = f"why.{decision.why}"
    own = decision.target == decision.who and f"{key}.self" in words
    return words(
        f"{key}.self" if own else key,
        who=decision.who,
        target=decision.target,
        thing=words.name("weapon", decision.thing),
        chance=percent(words, decision.chance, 0),
    )
