package notation

import (
	"cmp"
	"errors"
	"fmt"

	"invader/dice"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// Record is a State by name, as a save holds it.
type Record struct {
	Facts  []string      `json:"facts"` // how it differs from the bare table
	Played int           `json:"played"`
	Ending string        `json:"ending,omitempty"`
	Luck   dice.Luck     `json:"luck"`
	Turn   *TurnRecord   `json:"turn,omitempty"`
	Battle *BattleRecord `json:"battle,omitempty"`

	Army      *ArmyRecord             `json:"army"`
	Autopilot *AutopilotRecord        `json:"autopilot,omitempty"`
	Chiefs    map[string]*ChiefRecord `json:"commanders,omitempty"` // by side
}

// TurnRecord is what is left of a card that a battle has stopped.
type TurnRecord struct {
	Card    string   `json:"card"`
	Order   int      `json:"order"`
	Stage   string   `json:"stage"`
	Waiting []string `json:"waiting,omitempty"`
	Spent   []string `json:"spent,omitempty"`
	Fused   bool     `json:"fused,omitempty"`
}

// BattleRecord is the open battle.
type BattleRecord struct {
	Area       string          `json:"area"`
	Invader    string          `json:"invader"`
	Attacker   string          `json:"attacker"`
	Line       string          `json:"line,omitempty"`
	Operation  string          `json:"operation,omitempty"`
	Teams      [2]TeamRecord   `json:"teams"`
	Skirmishes [][2]PostRecord `json:"skirmishes,omitempty"`
	Fought     int             `json:"fought,omitempty"`
}

// TeamRecord is a camp's units. Dead and Fled are places in Units.
type TeamRecord struct {
	Units    []string `json:"units"`
	Dead     []int    `json:"dead,omitempty"`
	Fled     []int    `json:"fled,omitempty"`
	Splashes []string `json:"splashes,omitempty"`
}

// PostRecord is a camp's part in a skirmish.
type PostRecord struct {
	Front   int   `json:"front"`
	Behind  []int `json:"behind,omitempty"`
	Hit     []int `json:"hit,omitempty"`
	Base    int16 `json:"base,omitempty"`
	Bonus   int16 `json:"bonus,omitempty"`
	Support int16 `json:"support,omitempty"`
	Health  int16 `json:"health,omitempty"`
}

var (
	stages = []string{rules.Unopened: "unopened", rules.OnPlanets: "planets", rules.OnPaths: "paths"}
	camps  = []string{combat.Invader: "invader", combat.Player: "player"}
)

// bareGame is the game's table with no pieces on it.
func bareGame(g *game.Game) (*game.Game, error) {
	bare := game.New(g.Rules)
	bare.Setup = g.Setup
	return bare, bare.Engine.Clear(&bare.Setup)
}

// RecordOf writes the state down by name.
func RecordOf(g *game.Game) (Record, error) {
	t := g.Table()
	rec := Record{Played: g.Played, Ending: g.Ending.String(), Luck: g.Luck, Autopilot: recordAutopilot(g), Chiefs: recordChiefs(g), Army: recordArmy(g)}
	bare, err := bareGame(g)
	if err != nil {
		return rec, err
	}
	for _, change := range Changes(bare, g) {
		rec.Facts = append(rec.Facts, change.To.Text(t))
	}
	for _, f := range stoppedClocks(g) {
		rec.Facts = append(rec.Facts, f.Text(t))
	}
	if turn := &g.Turn; turn.Open {
		planets := spellAll(turn.Planets, t.PlanetID)
		rec.Turn = &TurnRecord{
			spellPlay(g, &game.Play{Card: turn.Card, HasLetter: true}), int(turn.Order), stages[turn.Stage],
			append(planets, spellAll(turn.Paths, rules.PathID)...), spellAll(turn.Spent, rules.PathID), turn.Fused,
		}
	}
	if g.Battle.Open {
		rec.Battle = recordBattle(t)
	}
	return rec, nil
}

func places(members combat.Members) (all []int) {
	for m := range members.All() {
		all = append(all, int(m))
	}
	return all
}

func recordBattle(t rules.Table) *BattleRecord {
	b := &t.Battle
	rec := &BattleRecord{
		Area: t.AreaID(b.Area), Invader: t.SideID(b.Side), Attacker: camps[b.Attacker], Line: t.PlaceID(b.Line),
		Skirmishes: make([][2]PostRecord, b.Fight.Count), Fought: int(b.Fight.Fought),
	}
	if b.Op != event.NoMission {
		rec.Operation = b.Op.String()
	}
	for c := range b.Fight.Teams {
		team := &b.Fight.Teams[c]
		rec.Teams[c] = TeamRecord{Units: t.UnitIDs(team.Units.Units()), Dead: places(team.Dead), Fled: places(team.Fled)}
		for kind, n := range team.Splashes {
			for range n {
				rec.Teams[c].Splashes = append(rec.Teams[c].Splashes, combat.AbilityNames[kind])
			}
		}
		for i := range rec.Skirmishes {
			p := &b.Fight.Skirmishes[i][c]
			s := &p.Score
			rec.Skirmishes[i][c] = PostRecord{
				int(p.Front), places(p.Behind), places(s.Hit), s.Base, s.Bonus, s.Support, s.Health,
			}
		}
	}
	return rec
}

// Restore makes a Record of this game its state, if it is a possible one.
func Restore(g *game.Game, rec *Record) error {
	next, err := bareGame(g)
	if err != nil {
		return err
	}
	for _, fact := range rec.Facts {
		c, err := ParseText(next, "set "+fact)
		if err == nil {
			err = next.Apply(c)
		}
		if err != nil {
			return err
		}
	}
	r := newReader(next, Line{})
	next.Played, next.Luck = r.within(rec.Played, headquarters.Never), rec.Luck
	next.Ending = unspell[event.Ending](r, rec.Ending)
	r.restoreArmy(rec.Army)
	r.restoreAutopilot(rec.Autopilot)
	r.restoreChiefs(rec.Chiefs)
	if rec.Turn != nil {
		r.restoreTurn(rec.Turn)
	}
	if rec.Battle != nil {
		r.restoreBattle(rec.Battle)
	}
	if next.Turn.Open && !next.Battle.Open {
		return errors.New("a card is unfinished, with no battle to stop it")
	}
	if r.err != nil {
		return r.err
	}
	for side := range next.Sides.All() {
		next.Seats[side].Supply, _ = next.Engine.Unplaced(side)
	}
	if err := next.Engine.Check(); err != nil {
		return err
	}
	state := next.State()
	g.Restore(&state)
	return nil
}

// say gives the reader some words to read.
func (r *reader) say(words ...string) *reader {
	r.line.Words = words
	return r
}

// within reads a number from a record that must be below n.
func (r *reader) within(i, n int) int { return r.parseInt("a place", fmt.Sprint(i), 0, n-1) }

func (r *reader) restoreTurn(rec *TurnRecord) {
	c, err := ParseText(r.g, rec.Card)
	play, ok := c.Move.(*game.Play)
	if err != nil || !ok {
		r.err = cmp.Or(r.err, err, errors.New("the unfinished card is not a card"))
		return
	}
	turn := &r.Turn
	*turn = rules.Turn{Card: play.Card, Open: true, Fused: rec.Fused}
	turn.Order, turn.Stage = uint8(r.within(rec.Order, int(play.Card.Count))), rules.Stage(r.find("stage", rec.Stage, stages))
	for r.say(rec.Waiting...); r.more(); {
		if turn.Stage == rules.OnPaths {
			turn.Paths.Add(r.path())
		} else {
			turn.Planets.Add(r.planet())
		}
	}
	for r.say(rec.Spent...); r.more(); {
		turn.Spent.Add(r.path())
	}
}

func (r *reader) restoreBattle(rec *BattleRecord) {
	b := &r.Battle
	b.Open, b.Area, b.Side = true, r.say(rec.Area).area(), r.say(rec.Invader).side("", false)
	b.Attacker = combat.Camp(r.find("attacker", rec.Attacker, camps))
	if rec.Line != "" {
		b.Line = r.say(rec.Line).path().Place()
	}
	if rec.Operation != "" {
		b.Op = r.say(rec.Operation).operation()
	}
	f := &b.Fight
	f.Aid = r.Aid(b.Area)
	f.Count = uint8(r.within(len(rec.Skirmishes), len(f.Skirmishes)+1))
	f.Fought = uint8(r.within(rec.Fought, int(f.Count)+1))
	members := func(places []int, c combat.Camp) (set combat.Members) {
		for _, i := range places {
			set.Add(combat.Member(r.within(i, len(rec.Teams[c].Units))))
		}
		return set
	}
	for _, c := range combat.Camps {
		team := &rec.Teams[c]
		f.Teams[c] = combat.Team{Units: r.force(b.SideOf(c), team.Units), Dead: members(team.Dead, c), Fled: members(team.Fled, c)}
		for _, kind := range team.Splashes {
			f.Teams[c].Splashes[r.find("splash", kind, combat.AbilityNames[:combat.SplashAny+1])]++
		}
		for i, posts := range rec.Skirmishes[:f.Count] {
			p := &posts[c]
			f.Skirmishes[i][c] = combat.Post{Front: members([]int{p.Front}, c).First(), Behind: members(p.Behind, c), Score: combat.Score{
				Hit: members(p.Hit, c.Enemy()), Base: p.Base, Bonus: p.Bonus, Support: p.Support, Health: p.Health,
			}}
		}
	}
}
