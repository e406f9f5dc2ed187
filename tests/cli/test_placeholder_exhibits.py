"""Placeholders that must agree with an exhibit: a position's name, and lines of the code."""
import pytest
import yaml

from HELPER

