"""Un « job » de Windows : des limites communes à un processus et à tous ceux qu'il lance.

Les structures et les constantes sont celles de winnt.h, dont elles gardent les noms.
"""

from __future__ import annotations

import ctypes
import sys
from ctypes import c_int64, c_size_t, c_uint32, c_uint64, c_void_p

JOB_OBJECT_EXTENDED_LIMIT_INFORMATION = 9
JOB_OBJECT_LIMIT_JOB_MEMORY = 0x200  # au-delà, une allocation échoue : c'est une MemoryError
JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION = 0x400  # un plantage n'ouvre aucun dialogue
JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE = 0x2000  # fermer le job arrête tous ses processus


class BasicLimitInformation(ctypes.Structure):
    _fields_ = [
        ("PerProcessUserTimeLimit", c_int64),
        ("PerJobUserTimeLimit", c_int64),
        ("LimitFlags", c_uint32),
        ("MinimumWorkingSetSize", c_size_t),
        ("MaximumWorkingSetSize", c_size_t),
        ("ActiveProcessLimit", c_uint32),
        ("Affinity", c_size_t),
        ("PriorityClass", c_uint32),
        ("SchedulingClass", c_uint32),
    ]


class ExtendedLimitInformation(ctypes.Structure):
    _fields_ = [
        ("BasicLimitInformation", BasicLimitInformation),
        ("IoInfo", c_uint64 * 6),
        ("ProcessMemoryLimit", c_size_t),
        ("JobMemoryLimit", c_size_t),
        ("PeakProcessMemoryUsed", c_size_t),
        ("PeakJobMemoryUsed", c_size_t),
    ]


def limites_du_job(memoire_max: int) -> ExtendedLimitInformation:
    limites = ExtendedLimitInformation(JobMemoryLimit=memoire_max)
    limites.BasicLimitInformation.LimitFlags = (
        JOB_OBJECT_LIMIT_JOB_MEMORY
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
    )
    return limites


if sys.platform == "win32":

    def entrer_dans_un_job(memoire_max: int) -> None:
        """Ce processus est seul à tenir le job : Windows le ferme à sa mort, même brutale.

        Lève OSError si Windows refuse, comme Windows 7 pour un processus qui a déjà un job.
        """
        noyau = ctypes.WinDLL("kernel32", use_last_error=True)
        noyau.CreateJobObjectW.restype = c_void_p
        noyau.GetCurrentProcess.restype = c_void_p
        job = c_void_p(noyau.CreateJobObjectW(None, None))
        limites = limites_du_job(memoire_max)
        est_regle = job and noyau.SetInformationJobObject(
            job,
            JOB_OBJECT_EXTENDED_LIMIT_INFORMATION,
            ctypes.byref(limites),
            ctypes.sizeof(limites),
        )
        ce_processus = c_void_p(noyau.GetCurrentProcess())
        if not est_regle or not noyau.AssignProcessToJobObject(job, ce_processus):
            raise ctypes.WinError(ctypes.get_last_error())
