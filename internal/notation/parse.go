package notation

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/headquarters"
)

// Syntax is a command or a fact as help shows it.
type Syntax struct{ Name, Usage, About string }

// syntax is a Syntax with its parser.
type syntax[T any] struct {
	Syntax
	parse func(*reader) T
	needs *part // or nil
}

// part is something that only some packs have.
type part struct {
	name string
	in   func(*rules.Book) bool
}

var (
	aBoard = &part{"{factions} or {planets}", (*rules.Book).HasBoard}
	aDeck  = &part{"action deck", (*rules.Book).HasDeck}
)

func (s syntax[T]) needing(p *part) syntax[T] {
	s.needs = p
	return s
}

func (s syntax[T]) worksIn(b *rules.Book) bool { return s.needs == nil || s.needs.in(b) }

func onBoard[T any](table []syntax[T]) (marked []syntax[T]) {
	for _, s := range table {
		marked = append(marked, s.needing(aBoard))
	}
	return marked
}

func spec[T any](name, usage, about string, parse func(*reader) T) syntax[T] {
	return syntax[T]{Syntax{name, strings.TrimSpace(name + " " + usage), about}, parse, nil}
}

// parseBy reads one word, and hands the rest to the entry that it names.
func parseBy[T any](r *reader, what, prefix string, table []syntax[T]) (parsed T) {
	working := slices.DeleteFunc(slices.Clone(table), func(s syntax[T]) bool { return !s.worksIn(r.Book) })
	entry := table[r.find(what, r.word("the "+what, namesOf(working)), namesOf(table))]
	if !entry.worksIn(r.Book) {
		r.lacks(entry.needs.name + ", which `" + prefix + entry.Name + "` needs")
	}
	if r.err == nil {
		r.usage = prefix + entry.Usage
		parsed = entry.parse(r)
	}
	return parsed
}

func namesOf[T any](table []syntax[T]) []string {
	return ids(table, func(s syntax[T]) string { return s.Name })
}

func listed[T any](prefix string, table []syntax[T]) (all []Syntax) {
	for _, s := range table {
		all = append(all, Syntax{prefix + s.Name, prefix + s.Usage, s.About})
	}
	return all
}

var moves = slices.Concat(gameMoves, orderMoves)

var gameMoves = []syntax[rules.Move]{
	spec("new", "player=FACTION [pack=P] [with=A,B] [seed=N] [planets=NAME[:PATHS],…] [routes=A+B,…] [home=AREA] "+
		"[rounds=N] [invaders=A,B] [commander=NAME|FACTION:NAME,…] [option=NAME:VALUE,…] "+
		"[seat=tracked] [leader=NAME] [transport=PLANET] [clock=no] [code=CODE]",
		"Starts a game, dropping any before it. A pack with no factions, a scenario or a code needs no player=.",
		parseStart),
	spec("draw", "[card=ID,…]", "Draws an action card, or that one, and resolves it; or takes the pack's own turn.",
		parseDraw),
	spec("card", "FACTION:ORDER [FACTION:ORDER] [letter=A] [buildings=A,C]",
		"Resolves the stated card and leaves the deck alone.", parseCard).needing(aDeck),
	spec("answer", "yes|no|N", "Answers the question that a written rule has asked, and goes on.", parseAnswer),
	spec("act", "NAME [CHOICE…]", "The player takes one of the pack's own actions.", parseAct),
	spec("attack", "AREA [units=UNIT,…]", "The player attacks an area that an invader holds.",
		func(r *reader) rules.Move {
			return &rules.Attack{Area: r.area(), Units: r.force(board.Player, r.values("units"))}
		}).needing(aBoard),
	spec("battle", "ANSWER", "Answers or fights the open battle.", parseBattle).needing(aBoard),
	spec("intercept", "FACTION OPERATION AREA",
		"With headquarters: the player's units in the area strike at an operation.", func(r *reader) rules.Move {
			return &headquarters.Intercept{Side: r.corps(), Op: r.form().Op(), From: r.area()}
		}).needing(aBoard),
	spec("regroup", "[event=ID] [discard=ID,…]",
		"Ends the round, and starts the next unless the game is over.", parseRegroup),
	spec("end", "", "Ends the game: the player wins with enough points.",
		func(*reader) rules.Move { return rules.End{} }),
	spec("set", "FACT", "Makes a fact true: the player's own move, or a correction.", parseSet),
	spec("autoplay", "[N] [skill=steady|expert|random] [cards=ID,…]",
		"The simulated player goes on for N cards, or to the end.", parseAutoplay),
}

// Verbs lists the first words of the commands that Parse reads.
func Verbs() []string { return namesOf(moves) }

// Commands lists the commands that Parse reads.
func Commands() []Syntax {
	all := listed("", moves)
	i := slices.Index(Verbs(), "battle")
	return slices.Replace(all, i, i+1, listed("battle ", battleMoves)...)
}

// Facts lists the facts that `set` and `expect` take.
func Facts() []Syntax {
	said := Syntax{Said, Said + " TEXT", "The last command's instructions hold the text; expect only."}
	return append(listed("", facts), said)
}

func newReader(g *game.Game, line Line) *reader {
	return &reader{Table: g.Table(), g: g, line: line, usage: "COMMAND …"}
}

func (r *reader) command() game.Command {
	if slices.ContainsFunc(r.line.Words, isComparison) {
		r.fail("only `expect` compares; give the number alone")
	}
	if r.line.Verb() == "set" && r.line.Rest().Verb() == Said {
		r.fail("what was said cannot be set; use `expect` to check it")
	}
	c := game.Command{Move: parseBy(r, "command", "", moves)}
	c.Luck = r.luck()
	c.Luck.Cards = r.ownCards(c.Move)
	return c
}

// Parse reads a command in the light of the game as it stands.
func Parse(g *game.Game, line Line) (game.Command, error) {
	r := newReader(g, line)
	c := r.command()
	return c, r.finish()
}

// ParseText cuts and parses a command.
func ParseText(g *game.Game, text string) (game.Command, error) {
	line, err := Cut(text)
	if err != nil {
		return game.Command{}, err
	}
	return Parse(g, line)
}

// Next lists the words that may follow the start of a command.
func Next(g *game.Game, line Line) []string {
	r := newReader(g, line)
	r.command()
	_ = r.finish() // an unfinished command is the point
	return r.wanted
}

// Values lists what an option may be set to, where the game knows.
func Values(g *game.Game, key string) []string {
	r := newReader(g, Line{})
	switch {
	case key == "pick":
		return slices.Concat(r.areaIDs(), r.pathIDs(), r.ownMemberIDs())
	case (key == "card" || key == "with") && r.Worked() && r.Battle.Open:
		return slices.Compact(r.CombatCardIDs(r.Own.Piles.Hand))
	case key == "card":
		return append(r.cardIDs(), r.ownCardIDs()...)
	case !r.HasBoard():
		return nil
	}
	switch key {
	case "retreat":
		return spellAll(r.Refuges(), r.AreaID)
	case "dead":
		return slices.Compact(r.UnitIDs(r.Battle.Invaders().Units()))
	case "units", "lost":
		return r.unitIDs(board.Player)
	case "ability":
		return combat.AbilityNames
	case "to", "base", "force", "pay":
		return r.areaIDs()
	case "transport":
		return r.planetIDs()
	case "building":
		return r.buildingIDs(board.Player)
	case "event":
		return r.eventIDs()
	}
	switch {
	case !r.Worked():
	case key == "module":
		return r.moduleIDs()
	case key == "technology":
		return r.technologyIDs()
	}
	return nil
}
