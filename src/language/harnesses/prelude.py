# What LeetCode imports unasked. It comes before the harness.
import bisect
import builtins
import collections
import copy
import functools
import heapq
import itertools
import json
import math
import operator
import random
import re
import string
import sys
import typing

for offered in (collections, heapq, bisect, math, itertools, functools, operator, typing, string):
    for name, value in offered.__dict__.items():
        builtins.__dict__.setdefault(name, value)
    builtins.__dict__[offered.__name__] = offered
builtins.__dict__.update(
    copy=copy, deepcopy=copy.deepcopy, json=json, random=random, re=re, sys=sys
)
