package plan

// One is 1.0 in the whole numbers that all scores are kept in. Floating point
// would round differently from one processor to the next.
const One = 1000

// Axis is one of the five priorities.
type Axis uint8

// The axes.
const (
	Economy Axis = iota
	Military
	Expansion
	Domestic
	Diplomacy
	Axes
)

// Names spells each Axis as presets do.
func (Axis) Names() []string {
	return []string{"economy", "military", "expansion", "domestic", "diplomacy"}
}

func (a Axis) String() string { return a.Names()[a] }

// Weights multiplies the proposals of each axis; One changes nothing.
type Weights [Axes]int32

// Even is the weights that change nothing.
var Even = Weights{One, One, One, One, One}

// Weigh multiplies a score.
func (w *Weights) Weigh(axis Axis, score int32) int32 {
	if w[axis] == One { // as with no commander
		return score
	}
	return int32(int64(score) * int64(w[axis]) / One)
}
