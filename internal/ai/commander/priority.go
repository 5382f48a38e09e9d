package commander

import (
	"invader/internal/ai/plan"
	"invader/internal/tomlfile"
)

// Priorities is the rules that move the five priorities.
type Priorities struct {
	tomlfile.At
	Interval  int       `key:"interval" range:"1,99" default:"2" doc:"Cards between moves."`
	Speed     int       `key:"speed" range:"1,100" default:"50" doc:"How far a priority moves toward its best rule each time, per cent."`
	Economy   AxisRules `key:"economy" range:"0,16" doc:"Rules for taking and denying resources. Each is a table of considerations, by input."`
	Military  AxisRules `key:"military" range:"0,16" doc:"Rules for fighting."`
	Expansion AxisRules `key:"expansion" range:"0,16" doc:"Rules for taking new ground."`
	Domestic  AxisRules `key:"domestic" range:"0,16" doc:"Rules for keeping what it holds."`
	Diplomacy AxisRules `key:"diplomacy" range:"0,16" doc:"Rules for acting with the ally, and staying out of its way."`
}

// AxisRules is one priority's candidate rules. A rule's score is the product of its considerations.
type AxisRules = tomlfile.Named[tomlfile.Named[Consideration]]

// Consideration reads one input, and passes it through a response curve.
type Consideration struct {
	tomlfile.At
	Reference int     `key:"reference" range:"1,999" default:"100" doc:"What the input is divided by."`
	Curve     [][]int `key:"curve" need:"" range:"1,16" doc:"Points [x, y], both per cent, with x rising. It is straight between them, and flat beyond."`

	input Input
}

// Level is where a priority stands. The zero Level is neutral.
type Level struct {
	Offset int16 // from a half
	Target int16 // the best rule's score
	Rule   uint8 // that rule, from 1; 0 for none
}

// Value is the priority, from 0 to plan.One.
func (l Level) Value() int32 { return plan.One/2 + int32(l.Offset) }

// Rules is the candidate rules of an axis.
func (p *Priorities) Rules(axis plan.Axis) AxisRules {
	return [...]AxisRules{p.Economy, p.Military, p.Expansion, p.Domestic, p.Diplomacy}[axis]
}

func (p *Priorities) prepare(l *loader) {
	for axis := range plan.Axes {
		for _, rule := range p.Rules(axis) {
			for i := range rule.Value {
				e := &rule.Value[i]
				e.Value.input = l.input(e.Ref)
				for n, point := range e.Value.Curve {
					if len(point) != 2 || point[1] > 100 || n > 0 && point[0] <= e.Value.Curve[n-1][0] {
						l.Add(e.Value.Key("curve"), "point %d of the curve does not fit; "+
							"write [[0, 20], [100, 80]], with x rising and y up to 100", n+1)
						break
					}
				}
			}
		}
	}
}

// respond is the consideration's answer to the position, from 0 to plan.One.
func (k *Consideration) respond(s *survey) int32 {
	const scale = plan.One / 100
	x, last := int(s.inputs[k.input])*100/k.Reference, k.Curve[0]
	for _, point := range k.Curve {
		if x < point[0] && x > last[0] {
			return int32(scale*last[1] + scale*(point[1]-last[1])*(x-last[0])/(point[0]-last[0]))
		}
		if x >= point[0] {
			last = point
		}
	}
	return int32(scale * last[1])
}

// move takes each priority toward its best rule, once an interval.
func (p *Priorities) move(pl *Planner) {
	m := pl.mind
	if m.Weighed > 0 && pl.Played-int(m.Weighed-1) < p.Interval {
		return
	}
	m.Weighed = int32(pl.Played) + 1
	for axis := range plan.Axes {
		level := &m.Levels[axis]
		level.Rule = 0
		for i, rule := range p.Rules(axis) {
			score := int32(plan.One)
			for k := range rule.Value {
				score = score * rule.Value[k].Value.respond(&pl.survey) / plan.One
			}
			if level.Rule == 0 || score > int32(level.Target) {
				level.Target, level.Rule = int16(score), uint8(i+1)
			}
		}
		if level.Rule > 0 {
			level.Offset += int16(percent(int32(level.Target)-level.Value(), p.Speed))
		}
	}
}
