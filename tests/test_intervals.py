import numpy as np
import pytest
from scipy.stats import binomtest

from pyramid_solitaire.intervals import paired_difference, wilson, wilson_both_ways


@pytest.mark.parametrize("total", [1, 2, 37, 4000, 10_000_000])
@pytest.mark.parametrize("share", [0, 0.0007, 0.5, 0.622, 1])
def test_wilson_agrees_with_scipy(total, share):
    count = round(share * total)
    expected = binomtest(count, total).proportion_ci(method="wilson")
    assert wilson(count, total) == pytest.approx(expected, abs=1e-12)


def test_undecided_deals_count_both_ways():
    assert wilson_both_ways(60, 25, 100) == (wilson(60, 100)[0], wilson(85, 100)[1])


@pytest.mark.parametrize(("gain", "loss", "total"), [(0.07, 0, 500), (0.2, 0.15, 200), (0.003, 0.001, 4000)])
def test_the_paired_interval_covers_the_truth_19_times_in_20(gain, loss, total):
    trials = np.random.default_rng(0).multinomial(total, [gain, loss, 1 - gain - loss], 5000)
    intervals = [paired_difference(gained, lost, total) for gained, lost, _ in trials]
    assert 0.935 < np.mean([low <= gain - loss <= high for low, high in intervals]) < 0.975
