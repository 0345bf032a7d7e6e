_RUN = [
    {"do": "cover", "title": "Agua negra", "description": "Un pozo se ha secado."},
    {"do": "translate", "texts": [["Agua negra", "Black Water"]]},
    {"do": "scene", "name": "Brocal", "map": "...\n...\n..."},
    {"do": "set_entry", "at": [1, 1], "in_scene": "Brocal"},
]

RUNS = {"tactics": [_RUN], "oldschool": [_RUN]}
