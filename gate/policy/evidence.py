"""How much a run of decisions proves."""

from math import exp, lgamma, log, log1p

CONFIDENCE = 0.95


def upper_bound(noes: int, looks: int) -> float:
    """The highest rate of noes that so few noes leave plausible: one-sided Clopper-Pearson."""
    if noes >= looks:
        return 1.0
    low, high = noes / looks, 1.0
    while high - low > 1e-9:
        rate = (low + high) / 2
        is_plausible = _chance_of_at_most(noes, looks, rate) > 1 - CONFIDENCE
        low, high = (rate, high) if is_plausible else (low, rate)
    return high


def _chance_of_at_most(noes: int, looks: int, rate: float) -> float:
    """The binomial distribution's tail, for a rate above `noes / looks`, where its terms shrink."""
    ways = lgamma(looks + 1) - lgamma(noes + 1) - lgamma(looks - noes + 1)
    total = term = exp(ways + noes * log(rate) + (looks - noes) * log1p(-rate))
    for fewer in range(noes, 0, -1):
        term *= fewer / (looks - fewer + 1) * (1 - rate) / rate
        total += term
        if term <= total * 1e-12:
            break
    return total
