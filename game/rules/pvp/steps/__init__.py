"""The rules that change a battle, as steps. The modules beside this folder only answer questions."""
