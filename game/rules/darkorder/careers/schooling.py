"""What lessons buy: training, spells and abilities, and higher stats."""

from game.engine.english import counted
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.lessons import Subject, cost_to_learn, cost_to_raise
from game.rules.darkorder.careers.listing import with_card, with_training, without, without_training, written_refusal
from game.rules.darkorder.careers.market import kind_of
from game.rules.darkorder.careers.offers import Offer, first_of
from game.rules.darkorder.model import DIE, MOST_TRAINING, Power, Stat

MOST_LEARNT = 12


def training(hero: Hero, subject: Subject) -> Offer:
    cost = subject.next_cost(hero.stats.intellect)
    refusal = first_of(
        f"{MOST_TRAINING} training points are the most." * (subject.points >= MOST_TRAINING),
        "A background's skill is inborn, and cannot be trained." * hero.is_inborn(subject.card),
        f"More training would change nothing in {subject.name}." * (not subject.can_improve),
        _short_of(hero, cost),
    )
    return Offer(lambda: hero.revised(with_training(hero.draft, subject.name, subject.points + 1), -cost), refusal)


def untraining(hero: Hero, subject: Subject) -> Offer:
    def take() -> Hero:
        if subject.points - 1 == subject.start:
            return hero.revised(without_training(hero.draft, [subject.name]))
        return hero.revised(with_training(hero.draft, subject.name, subject.points - 1))

    refusal = first_of(
        "Lessons that are spent do not come back." * hero.in_camp,
        "No lessons have been spent on it." * (subject.points <= subject.start),
    )
    return Offer(take, refusal)


def studies_for(hero: Hero) -> list[Power]:
    return [power for power in hero.market.studies(hero.calling) if not hero.holds(power.name)]


def learning(hero: Hero, power: Power) -> Offer:
    cost = cost_to_learn(hero.stats.intellect)
    refusal = first_of(
        f"Nobody learns more than {MOST_LEARNT} spells and abilities." * (len(hero.learnt) >= MOST_LEARNT),
        _short_of(hero, cost),
    )
    return Offer(lambda: hero.revised(with_card(hero, hero.draft, kind_of(power), power.name), -cost), refusal)


def forgetting(hero: Hero, power: Power) -> Offer:
    def take() -> Hero:
        return hero.revised(without_training(without(hero, hero.draft, kind_of(power), power.name), [power.name]))

    return Offer(take, written_refusal(hero, power))


def exercising(hero: Hero, stat: Stat) -> Offer:
    """The sheet notes the gain, so that its point buy can still be checked."""
    value = hero.stats.of(stat) + 1
    cost = cost_to_raise(value)

    def take() -> Hero:
        raised = {each.value: steps for each in Stat if (steps := hero.career.raised.of(each) + (each is stat))}
        return hero.revised(hero.draft.with_values(**{stat.value: value}, raised=raised), -cost)

    return Offer(take, first_of(f"No stat goes above {DIE}." * (value > DIE), _short_of(hero, cost)))


def _short_of(hero: Hero, cost: int) -> str:
    mend = "drill, or gain a level" if hero.in_camp else "take back other training, or raise the level"
    has = max(hero.lessons, 0)
    return f"It takes {counted(cost, 'lesson')}, and {hero.name} has {has}; {mend}." * (cost > has)
