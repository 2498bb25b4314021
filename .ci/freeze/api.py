"""Writes a Rust program that uses every public item of the crate, and so compiles only while none is broken."""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rust import Item, Json, Key, Unnameable, Writer, angled, public_items, tagged

CRATES = ["cgtlang", "cgtlang-lang", "cgtlang-runtime"]
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}
HEADING = """\
// Every public item of this release, with its signature and its traits. It is compiled, and never run.

use cgtlang::petgraph;
"""


def program(root: Path) -> str:
    items = public_items(documentation(root))
    names: dict[Key, str] = {item.key(item.node["id"]): path for path, item in items.items() if item.kind != "use"}
    modules = []
    for path, item in items.items():
        if item.kind in ("use", "module", "extern_crate"):
            modules.append(f"use {path} as _;\n")
        else:
            name = re.sub("(?<=[a-z])(?=[A-Z])|::", "_", path.partition("::")[2]).lower()
            lines = "\n".join(uses(path, Writer(names, item)))
            lines = "use super::petgraph;\n" * ("petgraph::" in lines) + lines
            modules.append(f"mod {item.kind}_{name} {{\n{lines}\n}}\n")
    return "\n".join([HEADING, *modules])


def documentation(root: Path) -> list[Json]:
    # Rustdoc's JSON is not yet stable, and this lets a stable toolchain write it.
    settings = {"RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": "-Z unstable-options --output-format json"}
    packages = [f"--package={crate}" for crate in CRATES]
    features = ["--no-default-features", "--features=cgtlang/output,cgtlang/cache"]
    command = ["cargo", "doc", "--lib", "--no-deps", "--target-dir=target/freeze", *features, *packages]
    subprocess.run(command, cwd=root, env=os.environ | settings, check=True)
    return [json.loads((root / f"target/freeze/doc/{crate.replace('-', '_')}.json").read_text()) for crate in CRATES]


def uses(path: str, writer: Writer) -> Iterator[str]:
    item = writer.item
    match item.kind:
        case "function":
            yield call(item, path, writer)
        case "constant":
            yield f"const _: {writer.type(item.inner['type'])} = {path};"
        case "type_alias":
            parameters = item.inner["generics"]["params"]
            alias = path + angled([each["name"] for each in parameters])
            generics = [item.inner["generics"]]
            yield function("is", generics, f"it: {alias}", writer.output(item.inner["type"]), "it", writer)
            yield from defaults(path, writer)
        case "struct" | "enum":
            yield from defaults(path, writer)
            yield from fields(path, writer) if item.kind == "struct" else variants(path, writer)
            yield from implementations(path, writer)
        case "trait":
            yield from trait(path, writer)
        case kind:
            raise NotImplementedError(f"{path} is of the kind {kind}")


def function(name: str, generics: list[Json], inputs: str, output: str, body: str, writer: Writer) -> str:
    parameters = [each for scope in generics for each in writer.parameters(scope)]
    predicates = [each for scope in generics for each in writer.predicates(scope)]
    parameters += ["'this"] * ("'this" in inputs + output)
    parameters.sort(key=lambda parameter: not parameter.startswith("'"))
    where = f" where {', '.join(predicates)}" if predicates else ""
    return f"fn {name}{angled(parameters)}({inputs}){output}{where} {{ {body} }}"


def call(item: Item, path: str, writer: Writer, *outer: Json) -> str:
    """A function of the same signature, which passes its arguments on."""
    inputs, output = item.inner["sig"]["inputs"], item.inner["sig"]["output"]
    tied = replace(writer, elided="'this")
    is_tied = bool(inputs) and inputs[0][0] == "self" and "borrowed_ref" in inputs[0][1]
    is_tied = is_tied and "'this" in tied.output(output)
    names = [
        "it" if name == "self" else name if name.strip("_").isidentifier() else f"_{i}"
        for i, (name, _) in enumerate(inputs)
    ]
    types = [(tied if is_tied and name == "self" else writer).type(node) for name, node in inputs]
    declared = ", ".join(f"{name}: {type}" for name, type in zip(names, types, strict=True))
    result = (tied if is_tied else writer).output(output)
    body = f"{path}({', '.join(names)})"
    generics = [*outer, item.inner["generics"]]
    qualifier = "const " if item.inner["header"]["is_const"] else ""
    return qualifier + function(item.name, generics, declared, result, body, writer)


def own_type(path: str, item: Item) -> str:
    return path + angled([each["name"] for each in item.inner["generics"]["params"]])


def defaults(path: str, writer: Writer) -> Iterator[str]:
    """The type parameters that may be left out."""
    generics = writer.item.inner["generics"]
    given = [(each, tagged(each["kind"])[1].get("default")) for each in generics["params"]]
    needed = [each for each, default in given if not default]
    if len(needed) < len(given):
        short = path + angled([each["name"] for each in needed])
        long = path + angled([writer.type(default) if default else each["name"] for each, default in given])
        yield function("has_defaults", [generics | {"params": needed}], f"it: {short}", f" -> {long}", "it", writer)


def members(item: Item, writer: Writer) -> tuple[dict[str, str], bool]:
    """The public fields of a struct or a variant with their types, and whether a user can build it from them."""
    kind, shape = tagged(item.inner["kind"])
    ids = [] if shape is None else shape if kind == "tuple" else shape["fields"]
    found = {field.name: writer.type(field.inner) for field in item.children(ids)}
    has_private = len(found) < len(ids) or isinstance(shape, dict) and shape["has_stripped_fields"]
    return found, item.is_exhaustive and not has_private


def pattern(path: str, item: Item, names: list[str], is_whole: bool) -> str:
    kind, _ = tagged(item.inner["kind"])
    if is_whole and (kind == "tuple" or not names):
        return f"{path}({', '.join(f'_{name}' for name in names)})" if names else path
    return f"{path} {{ {', '.join([f'{name}: _{name}' for name in names] + ['..'] * (not is_whole))} }}"


def fields(path: str, writer: Writer) -> Iterator[str]:
    item, (found, is_whole) = writer.item, members(writer.item, writer)
    this, generics = own_type(path, item), [item.inner["generics"]]
    if found:
        reads = " ".join(f"let _: {type} = it.{name};" for name, type in found.items())
        yield function("has_fields", generics, f"it: {this}", "", reads, writer)
    if is_whole:
        inputs = ", ".join(f"_{name}: {type}" for name, type in found.items())
        yield function("is_built", generics, inputs, f" -> {this}", pattern(path, item, list(found), True), writer)


def variants(path: str, writer: Writer) -> Iterator[str]:
    item, arms = writer.item, []
    for variant in item.children(item.inner["variants"]):
        found, is_whole = members(variant, writer)
        written = pattern(f"{path}::{variant.name}", variant, list(found), is_whole)
        reads = " ".join(f"let _: {type} = _{name};" for name, type in found.items())
        arms.append(f"{written} => {{ {reads} }}")
    arms += ["_ => {}"] * (not item.is_exhaustive or item.inner["has_stripped_variants"])
    body = f"match it {{ {' '.join(arms)} }}"
    yield function("has_variants", [item.inner["generics"]], f"it: {own_type(path, item)}", "", body, writer)


def implementations(path: str, writer: Writer) -> Iterator[str]:
    traits: dict[tuple[str, str], list[str]] = {}
    for block in writer.item.children(writer.item.inner["impls"]):
        it = block.inner
        if it["trait"] is None:
            yield from methods(path, block, writer)
        elif not (it["blanket_impl"] or it["is_negative"] or block.key(it["trait"]["id"])[-1] in UNSTABLE_TRAITS):
            try:
                this = replace(writer, elided="'this").type(it["for"])
                bound = implemented(block, replace(writer, elided="'this", this=this))
            except Unnameable:
                continue
            traits.setdefault((this, json.dumps(it["generics"])), []).append(bound)
    for (this, generics), bounds in traits.items():
        # Two of one trait with different arguments would leave its associated types in doubt.
        groups = [[it for it in bounds if "<" not in it], *([it] for it in bounds if "<" in it)]
        for group in filter(None, groups):
            output = f" -> impl {' + '.join(sorted(group))}"
            yield f"const _: () = {{ {function('has', [json.loads(generics)], f'it: {this}', output, 'it', writer)} }};"


def implemented(block: Item, writer: Writer) -> str:
    types = [each for each in block.children(block.inner["items"]) if each.kind == "assoc_type"]
    return writer.path(block.inner["trait"], tuple(f"{it.name} = {writer.type(it.inner['type'])}" for it in types))


def methods(path: str, block: Item, writer: Writer) -> Iterator[str]:
    writer = replace(writer, this=writer.type(block.inner["for"]))
    for member in block.children(block.inner["items"]):
        try:
            if member.kind == "function":
                yield call(member, f"{path}::{member.name}", writer, block.inner["generics"])
            else:
                yield f"const _: {writer.type(member.inner['type'])} = {path}::{member.name};"
        except Unnameable as hidden:
            yield f"fn {member.name}() {{ let _ = {path}::{member.name}; }} // It has a `{hidden}`."


def trait(path: str, writer: Writer) -> Iterator[str]:
    """Its methods called, and the trait implemented with all of them and with the fewest."""
    item, supertraits = writer.item, writer.bounds(writer.item.inner["bounds"])
    functions = item.children(item.inner["items"])
    yield f"fn has_supertraits<T: {path}>(it: T) -> impl {supertraits} {{ it }}"
    for each in functions:
        written = call(each, f"{path}::{each.name}", replace(writer, this="This"))
        yield re.sub(r"^(fn \w+)(?:<((?:'\w+,? ?)*)(.*?)>)?\(", rf"\1<\2, This: {path}, \3>(", written).replace(
            "<, ", "<"
        )
    for name, defined in ("Fewest", [it for it in functions if not it.inner["has_body"]]), ("All", functions):
        yield f"struct {name}<T>(T);\nimpl<T> {path} for {name}<T> where Self: {supertraits} {{"
        for each in defined:
            signature = each.inner["sig"]
            inputs = [f"{'self' if it == 'self' else '_'}: {writer.type(node)}" for it, node in signature["inputs"]]
            output = writer.output(signature["output"])
            yield function(each.name, [each.inner["generics"]], ", ".join(inputs), output, "unreachable!()", writer)
        yield "}"
