"""Axis A: what a system makes of labelled photos."""

from agronomist.evaluation.perception.choosing import Options
from agronomist.evaluation.perception.run import run_perception
from agronomist.evaluation.perception.summary import summarise

__all__ = ["Options", "run_perception", "summarise"]
