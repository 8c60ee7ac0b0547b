# The graph that every run follows and that the window draws.
format: 1

stages: [corpus, inventory, structure, writing, assembly]

defaults:
  max_parallel: 12
  max_attempts: 3

nodes:
  - {id: plan, stage: corpus, kind: llm, worker: plan, skills: [research-plan]}
  - {id: search, stage: corpus, kind: system, worker: search, max_parallel: 3}
  - {id: fetch, stage: corpus, kind: system, worker: fetch, max_parallel: 6}
  - {id: extract_points, stage: corpus, kind: llm, worker: extract_points, barrier: true, skills: [point-extraction, point-listing]}
  - {id: agree_points, stage: corpus, kind: llm, worker: agree_points, barrier: true, skills: [point-themes, point-sorting, point-consensus, point-evidence]}
  - {id: gate_corpus, stage: corpus, kind: gate, worker: gate_corpus}

  - {id: extract_facts, stage: inventory, kind: llm, worker: extract_facts, skills: [fact-extraction]}
  - {id: fix_anchors, stage: inventory, kind: llm, worker: fix_anchors, barrier: true, skills: [anchor-fix]}
  - {id: merge_facts, stage: inventory, kind: llm, worker: merge_facts, barrier: true, skills: [merge-verdict]}
  - {id: map_facts, stage: inventory, kind: llm, worker: map_facts, skills: [fact-mapping, fact-choice]}
  - {id: close_gaps, stage: inventory, kind: llm, worker: close_gaps, skills: [gap-extraction, gap-waiver]}
  - {id: gate_inventory, stage: inventory, kind: gate, worker: gate_inventory}

  - {id: set_goals, stage: structure, kind: llm, worker: set_goals, skills: [goals]}
  - {id: group_sections, stage: structure, kind: llm, worker: group_sections, skills: [sections]}
  - {id: order, stage: structure, kind: llm, worker: order, barrier: true, skills: [chapter-split, order]}
  - {id: gate_structure, stage: structure, kind: gate, worker: gate_structure}

  - {id: write, stage: writing, kind: llm, worker: write, skills: [write]}
  - {id: write_intro, stage: writing, kind: llm, worker: write_intro, skills: [chapter-intro]}
  - {id: lint, stage: writing, kind: system, worker: lint}
  - {id: review, stage: writing, kind: llm, worker: review, barrier: true, skills: [review]}
  - {id: fix, stage: writing, kind: llm, worker: fix, skills: [fix, diagnose]}
  - {id: find_repeats, stage: writing, kind: llm, worker: find_repeats, barrier: true, skills: [repeat-verdict]}
  - {id: gate_guide, stage: writing, kind: gate, worker: gate_guide, skills: [tie-break, quiz]}

  - {id: assemble, stage: assembly, kind: system, worker: assemble}

edges:
  - {from: plan, to: search}
  - {from: plan, to: fetch}
  - {from: search, to: fetch}
  - {from: fetch, to: extract_points}
  - {from: extract_points, to: agree_points}
  - {from: agree_points, to: gate_corpus}
  - {from: gate_corpus, to: extract_facts}
  - {from: extract_facts, to: fix_anchors}
  - {from: fix_anchors, to: merge_facts}
  - {from: merge_facts, to: map_facts}
  - {from: map_facts, to: close_gaps}
  - {from: close_gaps, to: gate_inventory}
  - {from: gate_inventory, to: set_goals}
  - {from: set_goals, to: group_sections}
  - {from: group_sections, to: order}
  - {from: order, to: gate_structure}
  - {from: gate_structure, to: write}
  - {from: gate_structure, to: write_intro}
  - {from: write, to: lint}
  - {from: write_intro, to: lint}
  - {from: lint, to: review}
  - {from: review, to: fix}
  - {from: review, to: find_repeats}
  - {from: fix, to: find_repeats}
  - {from: find_repeats, to: gate_guide}
  - {from: gate_guide, to: assemble}

  # Edges back start at gates. "rounds" is how often one may be taken.
  - {from: gate_corpus, to: plan, kind: return, rounds: 3}
  - {from: gate_corpus, to: agree_points, kind: repair, rounds: 6}
  - {from: gate_inventory, to: search, kind: return, rounds: 1}
  - {from: gate_inventory, to: fix_anchors, kind: repair, rounds: 3}
  - {from: gate_inventory, to: close_gaps, kind: repair, rounds: 6}
  - {from: gate_structure, to: group_sections, kind: repair, rounds: 3}
  - {from: gate_guide, to: fix, kind: repair, rounds: 12}
  - {from: gate_guide, to: lint, kind: repair, rounds: 12}
  - {from: gate_guide, to: find_repeats, kind: repair, rounds: 12}
