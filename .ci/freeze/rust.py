"""Reads rustdoc's JSON, and writes its types as Rust that compiles outside the crate."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Json = Any
Key = tuple[str, ...]

PRELUDE = set(
    "AsMut AsRef Box Clone Copy Default DoubleEndedIterator Drop Eq ExactSizeIterator Fn FnMut FnOnce From "
    "FromIterator Into IntoIterator Iterator Option Ord PartialEq PartialOrd Result Send Sized String Sync ToString "
    "TryFrom Unpin Vec".split()
)
# Rustdoc gives the place of a definition, which may be a private module.
PUBLIC_MODULES = {"graph_impl": "graph"}


class Unnameable(Exception):
    """A type that users of the crate have no way to write."""


def tagged(node: Json) -> tuple[str, Json]:
    """The variant of one of rustdoc's enums, and what it holds."""
    return (node, None) if isinstance(node, str) else next(iter(node.items()))


@dataclass(frozen=True)
class Item:
    crate: Json
    node: Json

    @property
    def kind(self) -> str:
        return tagged(self.node["inner"])[0]

    @property
    def inner(self) -> Json:
        return tagged(self.node["inner"])[1]

    @property
    def name(self) -> str:
        return str(self.node["name"])

    @property
    def is_exhaustive(self) -> bool:
        return "non_exhaustive" not in self.node["attrs"]

    def children(self, ids: list[int]) -> list[Item]:
        return [Item(self.crate, self.crate["index"][str(id)]) for id in ids if str(id) in self.crate["index"]]

    def key(self, id: int) -> Key:
        return tuple(self.crate["paths"][str(id)]["path"])


def public_items(crates: list[Json]) -> dict[str, Item]:
    """By their paths in the first crate, with those that it takes from the others."""
    defined = {
        tuple(place["path"]): Item(crate, crate["index"][id])
        for crate in crates
        for id, place in crate["paths"].items()
        if place["crate_id"] == 0 and id in crate["index"]
    }

    def walk(module: Item, path: str) -> Iterator[tuple[str, Item]]:
        for item in module.children(module.inner["items"]):
            name = item.node["name"] or item.inner["name"]
            if item.kind == "use":
                assert not item.inner["is_glob"], f"{path} has a `pub use` of everything"
                item = defined.get(item.key(item.inner["id"]), item)
            yield f"{path}::{name}", item
            if item.kind == "module":
                yield from walk(item, f"{path}::{name}")

    root = Item(crates[0], crates[0]["index"][str(crates[0]["root"])])
    return dict(sorted(walk(root, root.name), key=lambda entry: entry[0]))


@dataclass(frozen=True)
class Writer:
    """Writes the types of one item. `this` stands for `Self`, and `elided` for a lifetime that is left out."""

    names: dict[Key, str]
    item: Item
    this: str = "Self"
    elided: str | None = None

    def name(self, id: int) -> str:
        key = self.item.key(id)
        crate, module, name = key[0], key[1], key[-1]
        if key in self.names:
            return self.names[key]
        if crate in ("std", "core", "alloc"):
            return name if name in PRELUDE and module not in ("fmt", "io") else f"std::{module}::{name}"
        if crate in ("petgraph", "num_rational"):
            return "::".join([crate, *([PUBLIC_MODULES.get(module, module)] if len(key) > 2 else []), name])
        raise Unnameable("::".join(key))

    def lifetime(self, lifetime: str | None) -> str:
        return (self.elided if lifetime in (None, "'_") else None) or lifetime or ""

    def path(self, path: Json, constraints: tuple[str, ...] = ()) -> str:
        name = self.name(path["id"])
        kind, given = tagged(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            own = Writer(self.names, self.item, self.this)
            return f"{name}({', '.join(map(own.type, given['inputs']))}){own.output(given['output'])}"
        arguments = [
            self.lifetime(value) if kind == "lifetime" else self.type(value) if kind == "type" else value["expr"]
            for kind, value in map(tagged, given["args"])
        ]
        for constraint in given["constraints"]:
            kind, value = tagged(constraint["binding"])
            bound = f" = {self.type(value['type'])}" if kind == "equality" else f": {self.bounds(value)}"
            arguments.append(constraint["name"] + bound)
        return name + angled([*arguments, *constraints])

    def type(self, node: Json) -> str:
        kind, it = tagged(node)
        match kind:
            case "resolved_path":
                return self.path(it)
            case "generic" | "primitive":
                return self.this if it == "Self" else str(it)
            case "tuple":
                return f"({''.join(self.type(part) + ', ' for part in it)})"
            case "function_pointer":
                own, signature = Writer(self.names, self.item, self.this), it["sig"]
                inputs = ", ".join(own.type(node) for _, node in signature["inputs"])
                return f"fn({inputs}){own.output(signature['output'])}"
            case "slice":
                return f"[{self.type(it)}]"
            case "array":
                return f"[{self.type(it['type'])}; {it['len']}]"
            case "impl_trait":
                return f"impl {self.bounds(it)}"
            case "dyn_trait":
                bounds = [self.path(each["trait"]) for each in it["traits"]] + [it["lifetime"]]
                return f"dyn {' + '.join(filter(None, bounds))}"
            case "borrowed_ref":
                target = self.type(it["type"])
                target = f"({target})" if " + " in target and target.startswith(("dyn ", "impl ")) else target
                return f"&{self.lifetime(it['lifetime'])} {'mut ' * it['is_mutable']}{target}"
            case "qualified_path":
                return f"{self.type(it['self_type'])}::{it['name']}"
        raise NotImplementedError(f"a type of the kind {kind}")

    def output(self, node: Json) -> str:
        return f" -> {self.type(node)}" if node else ""

    def bounds(self, bounds: list[Json]) -> str:
        def bound(kind: str, it: Json) -> str:
            if kind == "trait_bound":
                return ("?" if it["modifier"] == "maybe" else "") + self.path(it["trait"])
            if kind == "use":
                return f"use<{', '.join(self.lifetime(tagged(each)[1]) for each in it)}>"
            return self.lifetime(it)

        return " + ".join(bound(*tagged(each)) for each in bounds)

    def parameters(self, generics: Json) -> list[str]:
        parameters = []
        for parameter in generics["params"]:
            kind, it = tagged(parameter["kind"])
            if not it.get("is_synthetic"):
                bounds = " + ".join(it["outlives"]) if kind == "lifetime" else self.bounds(it["bounds"])
                parameters.append(parameter["name"] + (bounds and f": {bounds}"))
        return parameters

    def predicates(self, generics: Json) -> list[str]:
        predicates = [each["bound_predicate"] for each in generics["where_predicates"]]
        return [f"{self.type(each['type'])}: {self.bounds(each['bounds'])}" for each in predicates]


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""
