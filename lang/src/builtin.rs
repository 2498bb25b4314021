//! The functions that are not written in the language.

use crate::Facts;

macro_rules! builtins {
    ($($facts:expr => { $($variant:ident $usage:literal $description:literal $example:literal;)* })*) => {
        /// A built-in function or constant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Builtin {
            $($(#[doc = concat!("`", $usage, "`: ", $description)] $variant,)*)*
        }

        impl Builtin {
            /// Those that have names: all but the last, which is the operator `&`.
            pub const ALL: &[Builtin] = [$($(Builtin::$variant,)*)*].split_last().unwrap().1;

            /// How it is called, with its parameters and their defaults: `grid(rows, columns, wrap = [])`.
            pub const fn usage(self) -> &'static str {
                match self { $($(Builtin::$variant => $usage,)*)* }
            }

            pub const fn description(self) -> &'static str {
                match self { $($(Builtin::$variant => $description,)*)* }
            }

            /// A true expression. One that needs a position holds for Left in `L.R|.#.`.
            pub const fn example(self) -> &'static str {
                match self { $($(Builtin::$variant => $example,)*)* }
            }

            pub const fn facts(self) -> Facts {
                match self { $($(Builtin::$variant => $facts,)*)* }
            }
        }
    };
}

// A default is an expression in the prelude's scope. Where the only parameter is `items...`, a call with several
// arguments passes one list of them. `read_graph` is passed the file's text as well as its name.
builtins! {
    Facts::NONE => {
        Size "size(items)" "The number of elements of a list or a tuple, or of characters of a string."
            "size([4, 5, 6]) == 3";
        Sum "sum(items...)" "The sum of a list of numbers or games; 0 for the empty list." "sum(1..4) == 10";
        Min "min(items...)" "The least element of a list, or the least argument." "min(3, 1, 2) == 1";
        Max "max(items...)" "The greatest element of a list, or the greatest argument." "max([3, 1, 2]) == 3";
        Distinct "distinct(items)" "A list without its repeats, in order of first appearance."
            "distinct([2, 1, 2]) == [2, 1]";
        Sort "sort(items)" "A list in rising order. Strings, lists and tuples are ordered as in a dictionary."
            "sort([3, 1, 2]) == [1, 2, 3]";
        Reverse "reverse(items)" "A list or a string, backwards." "reverse(\"LLR\") == \"RLL\"";
        Repeat "repeat(items, times)" "A list or a string, so many times over." "repeat(\"LR\", 2) == \"LRLR\"";
        Slice "slice(items, from, to)"
            "The part of a list or a string from one index up to, but without, another. Both are clipped to its ends."
            "slice(\"abcd\", 1, 3) == \"bc\"";
        Join "join(items, separator = \"\")" "The elements of a list, written one after another as a string."
            "join([1, 2], \"+\") == \"1+2\"";
        Power "power(base, exponent)" "A number to a whole power." "power(2, -3) == 1/8";
        Numerator "numerator(x)" "The top of a number in lowest terms." "numerator(6/8) == 3";
        Denominator "denominator(x)" "The bottom of a number in lowest terms." "denominator(6/8) == 4";
        Xor "xor(a, b)" "The nim-sum of two whole numbers." "xor(5, 3) == 6";
        NimProduct "nim_product(a, b)" "The nim-product of two whole numbers below 2^64." "nim_product(4, 4) == 6";
        Tally "tally(items, weights = [])"
            "Each distinct item with its count, or the sum of its weights, in order of first appearance. Games go by value."
            "tally([{0|}, *, 1], [5, 1, 2]) == [(1, 7), (*, 1)]";
        GroupBy "group_by(items, key)" "Each distinct result of a function, with the list of the items that give it."
            "group_by(1..5, n => n mod 2) == [(1, [1, 3, 5]), (0, [2, 4])]";
        RandomNumbers "random_numbers(count, below, seed)"
            "So many whole numbers from 0 up to, but without, `below`. A seed always gives the same ones."
            "random_numbers(4, 10, seed = 1) == [5, 9, 0, 5]";
        Fail "fail(message)" "Stops with an error." "if 1 < 2 then true else fail(\"impossible\")";

        Graph "graph(n, edges, layout = [])"
            "A board of vertices 0 to n - 1. An edge is `(a, b)` or `(a, b, \"L\")`. A layout is an `(x, y)` for each vertex."
            "order(graph(3, [(0, 1), (1, 2)])) == 3";
        Digraph "digraph(n, arcs, layout = [])" "The same, with each edge leading from its first end to its second."
            "edge_list(digraph(2, [(1, 0)])) == [(1, 0)]";
        Grid "grid(rows, columns, steps = orthogonal, wrap = [])"
            "A board of cells, each joined to those one of `steps` away. It wraps round in the directions of `wrap`."
            "size(edge_list(grid(3, 3, wrap = [east]))) == 15";
        ParseGraph "parse_graph(text, format = \"\")"
            "The board that a string gives: as edges, CSV, a matrix, DOT, graph6 or more. `format` says which, if it must."
            "edge_list(parse_graph(\"0-1, 1-2\")) == [(0, 1), (1, 2)]";
        ReadGraph "read_graph(file, format = \"\")" "The same from a file, whose name must be written out in quotes."
            "order(read_graph(\"examples/konigsberg.dot\")) == 4";
        Order "order(b)" "The number of vertices of a board." "order(grid(2, 3)) == 6";
        EdgeList "edge_list(b)" "The edges of a board, as pairs of numbers, without their labels." "edge_list(path(3)) == [(0, 1), (1, 2)]";
        Layout "layout(b)" "Where each vertex of a board is drawn, as `(x, y)` with y downwards; empty if it does not say."
            "layout(path(2)) == [(0, 0), (1, 0)]";
        Degrees "degrees(b)" "For each vertex of a board, how many ends of edges or arcs it has." "degrees(path(3)) == [1, 2, 1]";
        Distances "distances(b)" "For each vertex of a board, its `distance` to each." "distances(path(3))[0] == [0, 1, 2]";
        Components "components(b)" "The numbers of the vertices in each connected part of a board, whichever way its arcs lead."
            "components(graph(3, [(0, 2)])) == [[0, 2], [1]]";
        Trees "trees(n)" "The trees on `n` vertices, up to isomorphism." "size(trees(6)) == 6";
        Graphs "graphs(n)" "The simple graphs on `n` vertices, up to isomorphism." "size(graphs(4)) == 11";
        ConnectedGraphs "connected_graphs(n)" "Those of them that are connected." "size(connected_graphs(4)) == 6";
        Partitions "partitions(n)" "The lists of positive numbers, in falling order, whose sum is `n`."
            "partitions(3) == [[3], [2, 1], [1, 1, 1]]";
        Polyominoes "polyominoes(n)" "The fixed polyominoes of `n` empty cells, each as a position's text."
            "\"..|.#\" in polyominoes(3) and size(polyominoes(3)) == 6";
        Nowhere "nowhere" "What lies off the edge of a grid. It is in no state." "vertex(0) + north == nowhere";
    }
    Facts::BOARD => {
        Vertices "vertices" "The vertices of the board in play, row by row on a grid." "size(vertices) == 6";
    }
    Facts::BOARD.with(Facts::EDGES) => {
        Edges "edges" "The edges of the board in play." "size(edges) == 7";
    }
    Facts::BOARD => {
        Vertex "vertex(number)" "The vertex with a number, from 0." "vertex(0) is mine";
        Index "index(cell)" "The number of a vertex or an edge." "index(vertex(0) + south) == 3";
        Neighbours "neighbours(v)" "The vertices that an edge or an arc leads to from `v`, each once. Also spelt `neighbors`."
            "size(neighbours(vertex(1))) == 3";
    }
    Facts::BOARD.with(Facts::EDGES) => {
        Exits "exits(v)" "The ways out of `v`, each a pair of an edge or an arc and the vertex that it leads to."
            "[w for (e, w) in exits(vertex(0)) where w == vertex(1)] == [vertex(1)]";
        EdgesAt "edges_at(v)" "The edges that have `v` as an end, whichever way they lead." "size(edges_at(vertex(1))) == 3";
    }
    Facts::BOARD => {
        HasArcs "has_arcs" "Whether the board in play is a digraph." "not has_arcs";
        Ends "ends(e)" "The two ends of an edge as a list: tail, then head." "size(ends(edges[0])) == 2";
        Row "row(v)" "The row of a vertex of a grid, from 0 at the top." "row(vertex(5)) == 1";
        Column "column(v)" "The column of a vertex of a grid, from 0 at the left." "column(vertex(5)) == 2";
        Distance "distance(v, w)"
            "The fewest edges from `v` to `w`, whatever stands on the board. Between components it exceeds every number."
            "distance(vertex(0), vertex(5)) == 3";
    }
    Facts::BOARD.with(Facts::REACH) => {
        Reach "reach(v, condition, arcs = \"along\")"
            "`v` and all that can be walked to from it, crossing an edge `e` to `w` only where `condition(e, w)` holds. It goes \"along\" arcs, \"against\" them or \"either\" way."
            "size(reach(vertex(0), (e, w) => w is empty)) == 3";
    }
    Facts::POSITION => {
        State "state(cell)" "What a vertex or an edge holds." "state(vertex(1)) == empty";
    }
    Facts::MOVER => {
        Player "player" "The player who is moving: `left` or `right`." "player == left";
        Opponent "opponent" "The other player." "opponent == right";
    }
    Facts::GAMES => {
        Value "value(g)" "The value of a game, or of a string in pure notation, CGSuite's included."
            "value(\"2Tiny(2)\") == {2||2|0}";
        Nimber "nimber(n)" "The value of a Nim heap." "nimber(3) == *3";
        Outcome "outcome(g)" "Who wins: \"L\", \"R\", \"N\" (the next player) or \"P\" (the previous one)."
            "outcome(*) == \"N\"";
        MisereOutcome "misere_outcome(g)" "Who wins if the last to move loses. A value stands for its canonical form."
            "misere_outcome(*) == \"P\"";
        WinningMoves "winning_moves(g, by, misere = false)" "The game after each move with which a player wins."
            "winning_moves({2|0} + 1, left) == [3]";
        Confused "confused(g, h)" "Whether neither game is at least the other." "confused(^, *)";
        LeftOptions "left_options(g)" "Left's options in the canonical form." "left_options({2|0}) == [2]";
        RightOptions "right_options(g)" "Right's options in the canonical form." "right_options({2|0}) == [0]";
        LeftMoves "left_moves(g)" "The game after each of Left's legal moves, in any summand, with none simplified away."
            "left_moves(* + 1) == [1, *]";
        RightMoves "right_moves(g)" "The same for Right." "right_moves(* + 1) == [1]";
        Impartial "impartial(g)" "The game in which either player may make either's moves. A value stands for its canonical form."
            "impartial(^) == *2";
        PositionText "position_text(g)" "The text of a game's position, or of each in a sum. Values in the sum are left out."
            "position_text(left_moves(snort(\"..\"))[0]) == \"L.\"";
        BoardOf "board_of(g)" "The board on which a position stands." "board_of(snort(\"...\")) == path(3)";
        Regions "regions(g)" "The independent parts of a game: each as a position with the rest blocked, or else as its value. A summand that can loop stays whole."
            "map(regions(cram(\"..#..\")), position_text) == [\"..###\", \"###..\"]";
        LeftStop "left_stop(g)" "The number that play reaches if Left starts." "left_stop({3||2|1}) == 3";
        RightStop "right_stop(g)" "The number that play reaches if Right starts." "right_stop({3||2|1}) == 2";
        Mean "mean(g)" "What a game is worth on average, in a sum of many copies." "mean({2|0}) == 1";
        Temperature "temperature(g)" "How much it is worth to move first." "temperature({4|0}) == 2";
        Kind "kind(g)" "The narrowest class of a value, in words." "kind({2|0}) == \"switch\"";
        Notation "notation(g, style = \"ascii\")"
            "A value as a string: \"ascii\", \"unicode\", \"latex\", \"cgsuite\", or \"plain\" for JSON's `form`."
            "notation({3|{2|1}}, \"cgsuite\") == \"{3||2|1}\"";

        IsNumber "is_number(g)" "Whether a game equals a number." "is_number({0|1})";
        IsNimber "is_nimber(g)" "Whether a game equals a Nim heap. Zero does." "is_nimber({0,*|0,*})";
        IsSwitch "is_switch(g)" "Whether a game equals `{a|b}` for numbers `a > b`." "is_switch({2|0})";
        IsInfinitesimal "is_infinitesimal(g)" "Whether both stops are 0." "is_infinitesimal(tiny(1))";
        IsAllSmall "is_all_small(g)" "Whether both players can move in every follower but 0."
            "not is_all_small(tiny(1))";
        NimValue "nim_value(g)" "The `n` of a game that equals `*n`: its Grundy value." "nim_value(*2 + *3) == 1";
        Followers "followers(g)" "The game and every position that it can reach, in canonical form."
            "followers(^) == [0, *, ^]";
        Birthday "birthday(g)" "The height of the canonical form's tree." "birthday(1/2) == 2";
        BornBy "born_by(day)" "All the values born by a day, up to day 3." "size(born_by(2)) == 22";
        Incentives "incentives(g)" "The greatest gains that either player makes by a move." "incentives(1/2) == [-1/2]";
        LeftIncentives "left_incentives(g)" "The maximal ones among each Left option less `g`."
            "left_incentives(^) == [v]";
        RightIncentives "right_incentives(g)" "The maximal ones among `g` less each Right option."
            "right_incentives(^) == [^*]";
        OrdinalSum "ordinal_sum(g, h)" "`g : h`, in which a move in the canonical form of `g` removes `h`."
            "ordinal_sum(1, -1) == 1/2";
        OrdinalProduct "ordinal_product(g, h)" "The product of canonical forms whose options are `(g x h^L) : g'` and `(g x h^R) : (-g)'`, for options `g'` of the mover's."
            "ordinal_product(*3, *2) == *6";
        ConwayProduct "conway_product(g, h)" "Conway's product of the canonical forms: that of numbers, and the nim-product of nimbers."
            "conway_product(*2, *2) == *3";
        Norton "norton(g, unit)" "The Norton product: `g` copies of a positive unit." "2 * norton(1/2, ^) == ^";
        Tiny "tiny(g)" "Tiny-`g`, which is `{0||0|-g}`." "tiny(2) == {0||0|-2}";

        AtomicWeight "atomic_weight(g)" "How many ups an infinitesimal is worth, if it has a weight, as every all-small game does. The weight is a game."
            "atomic_weight(^2*) == 2";
        UpBracket "up_bracket(g)" "The most ups that are at most an infinitesimal, and the fewest that are at least it."
            "up_bracket(*) == [-2, 2]";
        Reduced "reduced(g)" "The simplest game that differs from `g` by an infinitesimal." "reduced({1*|^}) == {1|0}";
        IsUptimal "is_uptimal(g)" "Whether a game is a number, plus a nimber, plus a sum of powers of up."
            "is_uptimal({^|*})";
        Uptimal "uptimal(g)"
            "Such a game as `(number, digits, nimber)`. The digits count up, up-second, up-third and so on."
            "uptimal({^|*}) == (0, [1, 1], 0)";
        FromUptimal "from_uptimal(digits)" "The sum of so many of each power of up." "from_uptimal([0, 1]) == {0|v*}";

        Result "result(g, by)" "What a player gets by moving first: \"win\", \"draw\" or \"loss\"."
            "result(dud, left) == \"draw\"";
        FromGraph "from_graph(nodes)"
            "The game at node 0, given `[Left's successors, Right's]` for each node. A successor in brackets is a game."
            "from_graph([[[1], [0]], [[], []]]) == over and from_graph([[[[2]], [0]]]) == 2over";
        ToGraph "to_graph(g)" "A stopper's canonical form, given that way." "to_graph(on) == [[[0], []]]";
        Onside "onside(g)" "The stopper that a game equals when Left wins all endless play." "onside(dud) == on";
        Offside "offside(g)" "The same when Right does." "offside(1 & 0) == 0";
        IsStopper "is_stopper(g)" "Whether a game equals one in which alternating play always ends."
            "is_stopper(over) and not is_stopper(on + off)";
        LoopyNimValue "loopy_nim_value(g)"
            "The nim-value, or generalised Grundy value, of an impartial game: a number or, where it is infinite, the list of its exits."
            "loopy_nim_value({0,*2,pass|0,*2,pass}) == [0, 2]";

        MisereForm "misere_form(g, universe = \"impartial\")"
            "The misère canonical form of a game, a list of options or a string, among \"impartial\", \"dicot\" or \"dead-ending\" games."
            "misere_form([[2], 0]) == *[2#0]";
        MisereNimValue "misere_nim_value(g)" "The size of the one Nim heap beside which an impartial game is lost in misère play."
            "misere_nim_value(*) == 0";
        Genus "genus(g)" "The nim-value, and the misère nim-values beside ever more heaps of two, whose last two alternate."
            "genus(*2 + *2) == \"0^02\"";
        IsTame "is_tame(g)" "Whether each follower of the misère form has the genus of a position of Nim."
            "not is_tame(*[2[2]21])";
        IsDicot "is_dicot(g)" "Whether in every follower both players can move or neither can." "is_dicot(^)";
        IsDeadEnding "is_dead_ending(g)" "Whether a player who has no move in a follower never has one again."
            "not is_dead_ending(\"{|1}\")";
        Distinguisher "distinguisher(g, h)" "A misère form beside which two unequal ones have different outcomes."
            "distinguisher(*2 + *2, 0) == *[0]";
        MisereQuotient "misere_quotient(games)"
            "The misère quotient of a list of impartial games, as `(order, P-portion, relations, each game's element)`."
            "misere_quotient([*, *2]) == (6, [\"a\", \"b^2\"], [(\"a^2\", \"1\"), (\"b^3\", \"b\")], [\"a\", \"b\"])";

        Thermograph "thermograph(g)"
            "The left and the right wall. Each lists `(value, temperature)` at -1 and wherever its slope changes."
            "thermograph({2|0}) == [[(3, -1), (1, 1)], [(-1, -1), (1, 1)]]";
        Cool "cool(g, t)" "The game with a tax of `t` on each move, or its mean if `t` is above its temperature."
            "cool({1|-1}, 1) == *";
        Freeze "freeze(g)" "The game cooled by exactly its temperature. A number stays as it is." "freeze({4|0}) == 2*";
        Heat "heat(g, t)" "The game with a bonus of `t`, any game, for each move until a number is reached."
            "heat(*, 2) == +-2";
        Overheat "overheat(g, s, t)" "Heating by `t` that goes on to the integers, which become multiples of `s`."
            "overheat(1/2, 1*, 1) == {1|*}";
        FollowUp "follow_up(g)" "The greatest temperature among both players' options, and never below 0."
            "follow_up({5||4|0}) == 2";

        Coupons "coupons(games, top = 5, step = 1/2, first = left, ties = \"board\")"
            "Perfect play of a list or a sum beside a stack, as `(score, entries)`. Each game's entry is `[(coupon, player)]`, or `[]`."
            "coupons({4|0}, top = 4, step = 1) == (2, [[(2, left)]])";
        CouponLine "coupon_line(games, top = 5, step = 1/2, first = left, ties = \"board\")"
            "That play, each turn `(player, \"takes\", coupon)` or `(player, \"moves\", the games after it)`."
            "coupon_line({4|0}, top = 4, step = 1)[2] == (left, \"moves\", [4])";
        CouponEntries "coupon_entries(games, top = 5, step = 1/2, first = left)"
            "For each game, every top coupon at which some perfect play enters it. The empty stack counts as -1."
            "coupon_entries({4|0}) == [[2, 3/2]]";
        WorthMoving "worth_moving(g, by = left, against = \"stack\", step = 1/8)"
            "The ranges of ambient temperature in which a move in `g` is optimal, against a \"stack\" or a \"switch\"."
            "worth_moving({4|0}) == [(0, 2)]";
        Answered "answered(g, by = left, against = \"stack\", step = 1/8)"
            "The ranges in which a reply there is optimal after the best such move."
            "answered({5||4|0}, by = right) == [(0, 2)]";
        Sente "sente(g, by = left, against = \"stack\", step = 1/8)"
            "The ranges in which the move is both worth making and answered."
            "sente({5||4|0}, by = right) == [(0, 2)]";
        ReverseSente "reverse_sente(g, by = left, against = \"stack\", step = 1/8)"
            "The ranges in which the move is worth making and unanswered, and the opponent's would be sente."
            "reverse_sente({5||4|0}) == [(0, 1)]";
        PerfectScore "perfect_score(games, first = left)"
            "The sum of the numbers that a list or a sum of games ends in, under perfect play."
            "perfect_score([{4|0}, {2|0}]) == 4";
        StrategyScore "strategy_score(games, strategy, first = left, ties = \"first\")"
            "The same when Left chooses her component by \"hottest\", \"sentestrat\" or the greatest result of a function."
            "strategy_score([{4|0}, {2|0}], g => -temperature(g)) == 2";
        Period "period(values, octal = \"\", subtraction = [])"
            "`(period, preperiod, saltus, evidence)` of a list of values. Given their octal code or subtraction set, it may be \"proved\"."
            "period([0, *, 0, *, 0, *]) == (2, 0, 0, \"seen up to 5\")";

        Sides "&(upper, lower)" "The operator: the game with this onside and this offside." "(on & off) == dud";
    }
}

impl Builtin {
    pub fn name(self) -> &'static str {
        self.usage().split_once('(').map_or(self.usage(), |(name, _)| name)
    }

    /// The names of the parameters, each with the text of its default. A constant has none.
    pub fn parameters(self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        let list = self.usage().split_once('(').and_then(|(_, rest)| rest.strip_suffix(')'));
        list.into_iter().flat_map(|list| list.split(", ")).map(|parameter| match parameter.split_once(" = ") {
            Some((name, default)) => (name, Some(default)),
            None => (parameter.trim_end_matches("..."), None),
        })
    }
}
