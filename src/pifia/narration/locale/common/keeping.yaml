copy_mark:
  es: "(copia en #{revision})"
  en: "(copy at #{revision})"
trouble.cannot_write:
  es: Pifia no puede guardar ({reason}). No se ha perdido nada, pero el juego se detiene hasta que haya sitio en el disco y permiso para escribir.
  en: Pifia cannot save ({reason}). Nothing is lost, but play stops until the disk has room and the file can be written.
trouble.damaged_campaign:
  es: El archivo de la campaña está dañado, y Pifia ya no escribirá en él. El máster puede abrir una copia de seguridad en Preparar › Historial.
  en: The campaign's file is damaged, and Pifia will write to it no more. The referee can open a backup under Prepare, History.
error.backup_failed:
  es: La partida se guarda, pero no se ha podido hacer su copia de seguridad ({reason}).
  en: Play is being saved, but its backup could not be made ({reason}).
error.damaged_campaign.backup:
  es: La campaña está dañada, y Pifia no la tocará. Su última copia de seguridad válida es {backup}.
  en: The campaign is damaged, and Pifia will not touch it. Its latest good backup is {backup}.
error.no_backup:
  es: No hay ninguna copia de seguridad válida de esta campaña.
  en: This campaign has no good backup.
error.no_such_moment:
  es: Ninguna acción tiene el número {revision}.
  en: No action has the number {revision}.
