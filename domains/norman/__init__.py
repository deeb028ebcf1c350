"""A gene activation screen (Norman and others, 2019): what can the control cells predict?"""
