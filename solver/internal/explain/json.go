package explain

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
)

// jsonVersion changes if the meaning of a field does.
const jsonVersion = 1

type stepJSON struct {
	ID       int    `json:"id"`
	Kind     Kind   `json:"kind"`
	Claim    string `json:"claim"`
	Relation string `json:"relation,omitempty"`
	Note     string `json:"note,omitempty"`
	Rule     *int   `json:"rule,omitempty"`
	Premises []int  `json:"premises,omitempty"`
}

// WriteJSON writes every step, one a line. Steps refer to one another and to
// rules by their places in two lists, so no reader needs deep recursion.
func (x *Explanation) WriteJSON(w io.Writer) error {
	out := bufio.NewWriter(w)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	roots, err := json.Marshal(ids(x.Proofs))
	if err != nil {
		return err
	}
	fmt.Fprintf(out, `{"version":%d,"matches":%d,"proofs":%s,"steps":`+"\n", jsonVersion, x.Matches, roots)
	rules, places := []Rule{}, map[Rule]*int{}
	separator := byte('[')
	for _, p := range x.steps {
		step := stepJSON{ID: p.id, Kind: p.Kind, Claim: p.Claim(), Relation: p.Relation, Note: p.Note, Premises: ids(p.Premises)}
		if p.Rule != nil {
			if places[*p.Rule] == nil {
				places[*p.Rule] = new(len(rules))
				rules = append(rules, *p.Rule)
			}
			step.Rule = places[*p.Rule]
		}
		out.WriteByte(separator)
		separator = ','
		if err := encoder.Encode(step); err != nil {
			return err
		}
	}
	out.WriteString(`],"rules":`)
	if err := encoder.Encode(rules); err != nil {
		return err
	}
	out.WriteString("}\n")
	return out.Flush()
}

func ids(proofs []*Proof) []int {
	all := make([]int, len(proofs))
	for i, proof := range proofs {
		all[i] = proof.id
	}
	return all
}
