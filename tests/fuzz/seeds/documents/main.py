--name=main.py
from ..a.b import (c as d, e)
import f, pytest
"""x"""
