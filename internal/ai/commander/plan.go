package commander

import (
	"invader/factions"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/event"
)

// Act is what a proposal would do.
type Act uint8

// The acts. The comments name the fields of a Choice that each one fills.
const (
	Raise   Act = iota // N: the building
	Make               // N: the unit's slot; Squad: the planet, if it is only for one
	Strike             // Squad, To
	Wait               // Squad
	Open               // To: a path
	Settle             // To: a base site
	Post               // To: an overflow area
	Deplete            // To
	Launch             // N: the mission; Squad: its planet; To
	Favour             // To: its answer to a pick that it had no plan for
)

// Names spells each Act as JSON does.
func (Act) Names() []string {
	return []string{"raise", "make", "strike", "wait", "open", "settle", "post", "deplete", "launch", "favour"}
}

// Motive is why a proposal was made.
type Motive uint8

// The motives. The comments say what a Choice's Figure is.
const (
	ToDenyWin Motive = iota // points that the player lacks
	ToDenyPoints
	ForResources
	AtYourBase
	AtYourUnits
	WithAlly
	ForRoom
	ToGuard
	Mustering // units that it still wants
	NoGoodTarget
	NextInWave
	AgainstFliers // fliers seen
	Strongest
	Thrift
	ForMissingUnit // the unit's slot
	ByDoctrine
	Unexplored
	Unsure
	Contact
	Heading
	ForIncome
	LowGarrison
	LowShells
	WorthKeeping
	ToStopScoring // points that the player scores there
	ToForestall
	ByAir
	ToWearDown
	MustAttack
	PoorOdds
	Stung
)

// Names spells each Motive as saves do.
func (Motive) Names() []string {
	return []string{
		"deny-win", "deny-points", "resources", "your-base", "your-units", "with-ally", "room", "guard",
		"mustering", "no-good-target", "wave", "fliers", "strongest", "thrift", "missing-unit", "doctrine",
		"unexplored", "unsure", "contact", "heading", "income", "low-garrison", "low-shells", "worth-keeping",
		"stop-scoring", "forestall", "by-air", "wear-down", "must-attack", "poor-odds", "stung",
	}
}

// Hold is how firmly the player is thought to hold a target.
type Hold uint8

// The holds.
const (
	NotHeld Hold = iota
	Undefended
	LightlyHeld
	StronglyHeld
)

// Names spells each Hold as saves do.
func (Hold) Names() []string { return []string{"", "undefended", "lightly held", "strongly held"} }

// Choice is a proposal's deed, and its reason.
type Choice struct {
	Act       Act
	Squad, To board.Place
	N         uint8
	Uses      uint8 // how many more times it may answer; 0 for any number
	Axis      plan.Axis
	Motive    Motive
	Hold      Hold
	Figure    int16
}

// Entry is a proposal in a plan.
type Entry struct {
	Choice
	Score    int32
	Verdict  plan.Verdict
	Promoted bool // taken because its futures were better
	Done     bool
}

// MaxPlan is how much of the ranked list a plan keeps.
const MaxPlan = 40

// Plan is the ranked list as it is kept: what was taken, best first, and then
// what was dropped, which stands in when the table has changed.
type Plan struct {
	entries [MaxPlan]Entry
	n       uint8
}

// Entries lists the plan. It shares the plan's memory.
func (p *Plan) Entries() []Entry { return p.entries[:p.n] }

// Add puts an entry last, if there is room.
func (p *Plan) Add(e Entry) {
	if p.n < MaxPlan {
		p.entries[p.n] = e
		p.n++
	}
}

// Answer finds the first entry that answers a question, and that answer. The
// mission is the one being launched, for the questions about where it goes.
func (p *Plan) Answer(q event.Question, mission event.Mission) (entry, answer int, ok bool) {
	for i := range p.Entries() {
		if e := &p.entries[i]; !e.Done {
			if answer, ok := e.answer(q, mission); ok && q.Options.Has(answer) {
				return i, int(answer), true
			}
		}
	}
	return -1, 0, false
}

// pickedBy is the act that answers each kind of pick of an area.
var pickedBy = [...]Act{
	event.WhichTarget: Strike, event.WhichBaseSite: Settle, event.WhichOverflow: Post, event.WhichDepletion: Deplete,
}

func (e *Entry) answer(q event.Question, mission event.Mission) (uint8, bool) {
	area, isArea := e.To.Area()
	launching := e.Act == Launch && e.Verdict == plan.Taken
	switch q.Topic {
	case event.WhichPath:
		path, _ := e.To.Path()
		return uint8(path), e.Act == Open
	case event.WhichTarget, event.WhichBaseSite, event.WhichOverflow, event.WhichDepletion:
		return uint8(area), e.Act == pickedBy[q.Topic] && (e.Act != Strike || e.Squad == q.At)
	case event.WhichBuilding:
		return e.N, e.Act == Raise
	case event.WhichUnit:
		return e.N, e.Act == Make && (e.Squad == board.Nowhere || e.Squad == q.At)
	case event.WhetherToGo:
		if e.Act == Wait {
			return event.Wait, e.Squad == q.At
		}
		return event.Go, e.Act == Strike && e.Squad == q.At
	case event.WhichMission:
		return e.N, launching
	case event.MissionArea:
		return uint8(area), launching && event.Mission(e.N) == mission && isArea
	case event.MissionPlanet:
		place := e.Squad
		if q.At != board.Nowhere {
			place = e.To
		}
		planet, isPlanet := place.Planet()
		return uint8(planet), launching && event.Mission(e.N) == mission && isPlanet
	}
	return 0, false
}

// spend notes that an entry with a count has been carried out once.
func (p *Plan) spend(act Act, n uint8) {
	for i := range p.Entries() {
		if e := &p.entries[i]; e.Act == act && e.N == n && e.Uses > 0 {
			e.Uses--
			e.Done = e.Uses == 0
			return
		}
	}
}

// Mind is what a commander remembers from order to order, as one flat value.
type Mind struct {
	Course   Course
	Expected Aim // what it thinks the player is after
	Beaten   bool
	Setbacks uint8 // attacks thrown back, since it last won one or started over
	Levels   [plan.Axes]Level
	Weighed  int32 // the card on which the priorities last moved, plus one
	Wave     WavePlace
	Blooded  board.Paths           // lines that have made their first attack
	Sizes    [board.MaxPaths]uint8 // what each line waits for; 0 until drawn
	Age      uint8                 // orders since it planned; 0 if it must plan now
	Paid     int32                 // the round of its last handicap
	Credit   int                   // what is left of it, with no headquarters
	Plan     Plan
}

// Built notes a unit that the faction has made.
func (m *Mind) Built(p *Preset, f board.Faction, u *factions.Unit) {
	m.Plan.spend(Make, u.Slot)
	p.Production.built(&m.Wave, f, u.Slot)
}

// Launched notes a mission that has started.
func (m *Mind) Launched(mission event.Mission) { m.Plan.spend(Launch, uint8(mission)) }
