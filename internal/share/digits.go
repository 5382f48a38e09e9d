package share

import (
	"math/big"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A code spells one number in Crockford's base 32, which has no I, L, O or U. Its last two signs are the
// remainder by a prime, so any one wrong sign, and any two neighbours that are swapped, are caught.
const (
	signs     = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	checkSize = 32 * 32
	prime     = 1021
	groupSize = 4
	minLength = 12
	maxLength = 400
)

// digit is a value below its base.
type digit struct{ value, base uint64 }

// digits is a number in mixed bases, lowest first, as it is written or read. Zeros at its top cost nothing.
type digits struct {
	written []digit
	unread  *big.Int // nil while writing
}

type whole interface {
	~int | ~int8 | ~int16 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// below writes or reads a value that is less than base.
func below[T whole](d *digits, value *T, base uint64) {
	if d.unread == nil {
		d.written = append(d.written, digit{uint64(*value), base})
		return
	}
	var rest big.Int
	d.unread.DivMod(d.unread, new(big.Int).SetUint64(base), &rest)
	*value = T(rest.Uint64())
}

// flag writes or reads a truth, and gives it.
func (d *digits) flag(on bool) bool {
	n := 0
	if on {
		n = 1
	}
	below(d, &n, 2)
	return n == 1
}

// small writes or reads any value that is not negative, and is shortest below 3.
func small[T whole](d *digits, value *T) {
	const escape = 3
	first, more := min(uint64(*value), escape), uint64(*value)-escape
	below(d, &first, escape+1)
	if first == escape {
		below(d, &more, 1<<10)
		first += more
	}
	*value = T(first)
}

func (d *digits) spell() string {
	n := new(big.Int)
	for _, next := range slices.Backward(d.written) {
		n.Mul(n, new(big.Int).SetUint64(next.base)).Add(n, new(big.Int).SetUint64(next.value))
	}
	n.Mul(n, big.NewInt(checkSize))
	n.Add(n, big.NewInt(prime+1-remainder(n)))
	text := n.Text(len(signs))
	var groups []string
	for group := range slices.Chunk([]byte(strings.Repeat("0", max(0, minLength-len(text)))+text), groupSize) {
		for i, c := range group {
			group[i] = signs[strings.IndexByte(bigSigns, c)]
		}
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// bigSigns is how package big writes base 32.
const bigSigns = "0123456789abcdefghijklmnopqrstuv"

func remainder(n *big.Int) int64 { return new(big.Int).Mod(n, big.NewInt(prime)).Int64() }

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "U", "V")

// parse reads a code in any case, with any spaces and punctuation, if its check holds.
func parse(code string) (*digits, bool) {
	n, length := new(big.Int), 0
	for _, r := range lookAlikes.Replace(strings.ToUpper(norm.NFKC.String(code))) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		value := strings.IndexRune(signs, r)
		length++
		if value < 0 || length > maxLength {
			return nil, false
		}
		n.Mul(n, big.NewInt(int64(len(signs)))).Add(n, big.NewInt(int64(value)))
	}
	holds := length >= minLength && remainder(n) == 1
	return &digits{unread: n.Div(n, big.NewInt(checkSize))}, holds
}
