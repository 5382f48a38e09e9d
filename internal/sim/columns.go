package sim

import (
	"slices"
	"strconv"

	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// topic is a kind of thing that is counted.
type topic string

const (
	ofTotals    topic = "totals"
	ofPlay      topic = "play"
	ofEndings   topic = "endings"
	ofWritten   topic = "written"
	ofModifiers topic = "modifiers"
	ofCounters  topic = "counters"

	ofLasted   topic = "lasted"
	ofDecided  topic = "decided"
	ofStanding topic = "standing"
	ofPoints   topic = "points"
	ofStrength topic = "strength"
	ofArmy     topic = "army"

	ofFactionGames topic = "faction-games"
	ofFactionWins  topic = "faction-wins"
	ofPlanetGames  topic = "planet-games"
	ofPlanetWins   topic = "planet-wins"
	ofEvents       topic = "events"
	ofRules        topic = "rules"
	ofRows         topic = "rows"
	ofBuilt        topic = "built"
	ofBought       topic = "bought"
	ofNothings     topic = "nothings"

	ofLaunches     topic = "launches"
	ofMissionGames topic = "mission-games"
	ofBeaten       topic = "beaten"
	ofResults      topic = "results"
	ofJournal      topic = "journal"
	ofWork         topic = "work"
	ofExposure     topic = "exposure"
)

// column is a list whose counts are still in a tally.
type column struct {
	list
	cells []*int64
}

func (c *column) add(name string, cell *int64) {
	c.Names, c.cells = append(c.Names, name), append(c.cells, cell)
}

// each adds some cells, named by their places.
func (c *column) each(cells []int64, name func(int) string) {
	for i := range cells {
		c.add(name(i), &cells[i])
	}
}

// occasional adds some cells that are only mentioned if they came up.
func (c *column) occasional(cells []int64, names []string) {
	c.each(cells, func(i int) string { return names[i] })
	c.Rare = names
}

func countFrom(lowest int) func(int) string {
	return func(i int) string { return strconv.Itoa(lowest + i) }
}

// columns names all that a tally counts. A count that is added here is merged and kept in the JSON.
type columns []*column

func (cs *columns) open(t topic) *column {
	c := &column{list: list{Topic: t}}
	*cs = append(*cs, c)
	return c
}

// read is the counts as they stand.
func (cs columns) read() (lists []list) {
	for _, c := range cs {
		l := c.list
		for _, cell := range c.cells {
			l.Counts = append(l.Counts, *cell)
		}
		if l.Counts != nil {
			lists = append(lists, l)
		}
	}
	return lists
}

func columnsOf(r *game.Rules, t *tally) (cs columns) {
	sums := t.totals[:idle]
	if r.HasBoard() {
		sums = t.totals
	}
	cs.open(ofTotals).each(sums, func(i int) string { return totalNames[i] })
	play := cs.open(ofPlay)
	play.add(cardsName(r.HasDeck()), &t.totals[cards])
	endings := cs.open(ofEndings)
	for _, e := range endingsOf(r.Book, t) {
		endings.add(e.Text, e.cell)
	}
	cs.open(ofLasted).each(t.lasted, countFrom(1))
	cs.open(ofDecided).each(t.decided, countFrom(1))
	cs.addWritten(r, t)
	if !r.HasBoard() {
		return cs
	}
	play.add("battles", &t.kinds[event.Engaged])
	play.add("idle orders", &t.totals[idle])
	play.add(r.Words.Say("{areas} {depleted}"), &t.totals[depleted])
	play.add(r.Words.Say("{invader} {bases}"), &t.totals[bases])
	cs.addBoard(r.Book, t)
	cs.addFirings(r, t)
	cs.addTables(r.Book, t)
	if r.Headquarters != nil {
		cs.addOperations(t)
	}
	return cs
}

func (cs *columns) addWritten(r *game.Rules, t *tally) {
	p := r.Program
	written, modifiers, counters := cs.open(ofWritten), cs.open(ofModifiers), cs.open(ofCounters)
	for _, i := range ownRules(r) {
		if isModifier(p, i) {
			modifiers.add(p.Names[i], &t.written[i])
		} else {
			written.add(p.Names[i], &t.written[i])
		}
	}
	for i, c := range p.Counters {
		if !c.Option && !c.Stands() {
			counters.add(c.ID, &t.counters[i])
		}
	}
}

func isModifier(p *lang.Program, name int) bool {
	return slices.ContainsFunc(p.Modifiers, func(m *lang.Modifier) bool { return m.Tally == name })
}

func (cs *columns) addBoard(b *rules.Book, t *tally) {
	faction := func(f int) string { return b.Factions[f].ID }
	planet := func(p int) string { return b.Tiles[p].ID }
	cs.open(ofFactionGames).each(t.factionGames, faction)
	cs.open(ofFactionWins).each(t.factionWins, faction)
	cs.open(ofPlanetGames).each(t.planetGames, planet)
	cs.open(ofPlanetWins).each(t.planetWins, planet)
	cs.open(ofStanding).each(t.points, countFrom(1))
	cs.open(ofPoints).each(t.carried, func(i int) string { return "after round " + strconv.Itoa(i+1) })
	cs.open(ofStrength).each(t.strength, countFrom(1))
	cs.open(ofArmy).each(t.army, countFrom(1))
	built, bought := cs.open(ofBuilt), cs.open(ofBought)
	for i := range b.Factions {
		f := &b.Factions[i]
		for _, u := range f.Units {
			if f.Invades {
				built.add(b.Units[u].ID, &t.built[u])
			}
			if f.Playable {
				bought.add(b.Units[u].ID, &t.bought[u])
			}
		}
	}
}

func (cs *columns) addFirings(r *game.Rules, t *tally) {
	hindrances := event.Unhindered.Names()
	cs.open(ofNothings).occasional(t.hindrances[:len(hindrances)], hindrances)
	events, numbered := cs.open(ofEvents), cs.open(ofRules)
	for kind := event.Started; kind < event.Reminder; kind++ {
		events.add(kind.String(), &t.kinds[kind])
		if kind >= event.TurnTaken { // only written rules bring these about
			events.Rare = append(events.Rare, kind.String())
		}
	}
	for rule := event.S1; rule < event.RuleCount; rule++ {
		numbered.add(rule.String(), &t.rules[rule])
		if !r.InForce(rule) && (r.Headquarters == nil || rule < event.D1) {
			numbered.Rare = append(numbered.Rare, rule.String())
		}
	}
}

func (cs *columns) addTables(b *rules.Book, t *tally) {
	add := func(name string, rows []int64, row func(int) string) {
		if len(rows) > 0 {
			c := cs.open(ofRows)
			c.Table = name
			c.each(rows, row)
		}
	}
	if b.HasDeck() {
		add("deck", t.deck, func(i int) string { return b.Deck.Cards[i].ID })
	}
	for f, rows := range t.research {
		add("research "+b.Factions[f].ID, rows, countFrom(b.Research[f].Dice.Min()))
	}
	for f := range b.Factions {
		for _, u := range b.Factions[f].Units {
			add("combat "+b.Units[u].ID, t.front[u], countFrom(b.Combat.Dice.Min()))
			add("support "+b.Units[u].ID, t.behind[u], countFrom(b.Combat.Dice.Min()))
		}
	}
}
